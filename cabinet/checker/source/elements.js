// Builds elements. A string always becomes a text node, so nothing in a receipt can become markup.

/** @typedef {Node | string | false} Child A false child is left out. */
/** @typedef {Record<string, string | number>} Attributes */

/** @template {Element} Made @param {Made} element @param {Attributes} attributes @param {Child[]} children */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.filter((child) => child !== false));
  return element;
}

/** @param {string} tag @param {string} [classes] @param {...Child} children */
function html(tag, classes = "", ...children) {
  return filled(document.createElement(tag), classes ? { class: classes } : {}, children);
}

/** @param {string} tag @param {Attributes} attributes @param {...Child} children */
function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A screen reader skips a picture, so the text beside it must say the same.
 * @param {string} classes @param {number} width @param {number} height @param {...Child} shapes
 */
function picture(classes, width, height, ...shapes) {
  return svg("svg", { class: classes, viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, ...shapes);
}

/** @param {string} classes @param {string} outline */
function path(classes, outline) {
  return svg("path", { class: classes, d: outline });
}

/** @param {string} classes @param {number} cx @param {number} cy @param {number} r */
function circle(classes, cx, cy, r) {
  return svg("circle", { class: classes, cx, cy, r });
}

/** @param {string} text For screen readers only. */
function spoken(text) {
  return html("span", "unseen", text);
}

/** @param {HTMLElement} element For the eye only. */
function unspoken(element) {
  return filled(element, { "aria-hidden": "true" }, []);
}

/** @param {Whole} seat */
function seatBadge(seat) {
  return html(
    "span",
    `seat seat-${seat}`,
    unspoken(html("span", "", quoted(String(seat)))),
    spoken(say("seat", { seat })),
  );
}

/**
 * Shows a bet's seat, and what it won or lost.
 * @param {Bet} bet @param {string} [label]
 */
function betPill({ seat, stake, paid }, label = "") {
  const net = BigInt(paid) - BigInt(stake);
  const amount = html("b", net > 0 ? "won" : "lost", String(new Amount(net, "exceptZero")));
  return html("span", "pill", seatBadge(seat), label !== "" && html("span", "", label), amount);
}

/** @param {string[]} headingKeys @param {Child[][]} rows */
function table(headingKeys, rows) {
  const headings = headingKeys.map((key) => filled(html("th", "", say(key)), { scope: "col" }, []));
  const body = rows.map((cells) => html("tr", "", ...cells.map((cell) => html("td", "", cell))));
  return html("table", "", html("thead", "", html("tr", "", ...headings)), html("tbody", "", ...body));
}

/**
 * The contents are built when the section is first opened, which keeps a long list of receipts quick.
 * @param {Child[]} summary @param {() => Child[]} contents
 */
function foldedSection(summary, contents) {
  const details = html("details", "", html("summary", "", ...summary));
  details.addEventListener("toggle", () => filled(details, {}, contents()), { once: true });
  return details;
}
