// Only the hall's copy of the page has this. Where the browser withholds its cryptography, the hall does that work.

const HALL_TIMEOUT_MS = 10_000;
const HALL_BUSY = 429;
const BUSY_WAIT_MS = 1000;
const MOST_BUSY_WAITS = 5;

/** @param {string} job @param {object} body @returns {Promise<any>} */
async function askHall(job, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    for (let waits = 0; waits < MOST_BUSY_WAITS; waits += 1) {
      const response = await fetch(`/check/${job}`, { ...request, signal: AbortSignal.timeout(HALL_TIMEOUT_MS) });
      if (response.ok) return await response.json();
      if (response.status !== HALL_BUSY) break;
      await new Promise((resolve) => setTimeout(resolve, BUSY_WAIT_MS));
    }
  } catch {
    // No answer is reported in the same way as a refusal.
  }
  throw new Interruption("refused.hall");
}

/** The hall gets the very bytes that a browser would use, even for a text that JSON could not carry. @param {string} text */
function hexOfText(text) {
  return toHex(utf8(text));
}

/** @type {Cryptography} */
const HALL_CRYPTOGRAPHY = {
  sha256: async (text) => (await askHall("sha256", { message: hexOfText(text) })).digest,
  hmacs: async (key, texts) => (await askHall("hmac", { key: hexOfText(key), messages: texts.map(hexOfText) })).digests,
  verify: async (key, signature, text) =>
    (await askHall("ed25519", { key, signature, message: hexOfText(text) })).valid,
  credit() {
    const link = filled(html("a", "", say("by.hall.save")), { href: "/check/fairground-checker.html" }, []);
    return creditCard("hall", html("p", "dim", say("by.hall.why")), html("p", "", link));
  },
};

/** @param {string} checker @param {...Child} details */
function creditCard(checker, ...details) {
  const card = html("section", "card credit", html("b", "", say(`by.${checker}`)), ...details);
  return filled(card, { "data-checked-by": checker }, []);
}

BROWSER_CRYPTOGRAPHY.credit = () => creditCard("browser");
CRYPTOGRAPHY_PROVIDERS.push(HALL_CRYPTOGRAPHY);
if (availableCryptography() === HALL_CRYPTOGRAPHY) {
  document.querySelector("[data-text=footer]")?.setAttribute("data-text", "footer.hall");
}
