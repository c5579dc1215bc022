// Keeps a page up to date. It fetches the page again, and replaces each `data-live` part that has changed.

const TIMEOUT_MS = 5000;
const FAILURES_BEFORE_NOTICE = 3;
const SIGNED_OUT = 401;

const { source = "", everyMs, layout } = document.querySelector("main")?.dataset ?? {};
/** Each live part as the hall last sent it, by id. */
const sent = new Map(Array.from(document.querySelectorAll("[data-live]"), (part) => [part.id, part.outerHTML]));
let shownText = "";
let failures = 0;

/** @param {Element} row */
function keyOf(row) {
  return row.getAttribute("data-key");
}

/** A part that somebody is using is left alone until they have finished. @param {Document} page */
function showChanges(page) {
  const keys = new Set(Array.from(document.querySelectorAll("[data-key]"), keyOf));
  for (const part of page.querySelectorAll("[data-live]")) {
    const shown = document.getElementById(part.id);
    if (sent.get(part.id) === part.outerHTML) continue;
    if (shown?.querySelector("details[open], :focus-visible")) {
      shownText = "";
      continue;
    }
    sent.set(part.id, part.outerHTML);
    for (const row of part.querySelectorAll("[data-key]")) row.classList.toggle("fresh", !keys.has(keyOf(row)));
    shown?.replaceWith(part);
  }
}

/** Returns false if the answer was not this page, as when a proxy or a network's sign-in page answers instead. */
async function refresh(/** @type {AbortSignal} */ signal) {
  const response = await fetch(source, { cache: "no-cache", signal });
  const text = await response.text();
  if (text === shownText) return true;
  const page = new DOMParser().parseFromString(text, "text/html");
  const newLayout = page.querySelector("main")?.dataset.layout;
  if (response.status === SIGNED_OUT || (newLayout && newLayout !== layout)) {
    location.replace(source);
  } else if (newLayout) {
    shownText = text;
    showChanges(page);
  }
  return Boolean(newLayout);
}

async function poll() {
  if (!document.hidden) {
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), TIMEOUT_MS);
    failures = (await refresh(request.signal).catch(() => false)) ? 0 : failures + 1;
    clearTimeout(timer);
  }
  document.getElementById("offline")?.toggleAttribute("hidden", failures < FAILURES_BEFORE_NOTICE);
  setTimeout(poll, Number(everyMs));
}

setTimeout(poll, Number(everyMs));
