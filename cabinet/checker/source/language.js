// The page's messages and numbers, in the language that `<html lang>` names.

/** @type {Record<string, Record<string, string>>} */
const MESSAGES = JSON.parse(document.getElementById("messages")?.textContent ?? "");
const LONGEST_QUOTE = 80;

/** An amount in hundredths. It is written out only when it is shown, because the language can change. */
class Amount {
  /** @param {Whole} hundredths @param {"auto" | "exceptZero"} [signDisplay] */
  constructor(hundredths, signDisplay = "auto") {
    this.hundredths = hundredths;
    this.signDisplay = signDisplay;
  }

  toString() {
    const options = { minimumFractionDigits: 2, signDisplay: this.signDisplay };
    const exact = /** @type {`${number}`} */ (`${this.hundredths}e-2`);
    return new Intl.NumberFormat(document.documentElement.lang, options).format(exact).replace("-", "−");
  }
}

/** @param {string} key @param {Record<string, unknown>} [values] */
function say(key, values = {}) {
  return MESSAGES[key][document.documentElement.lang].replace(/\{(\w+)\}/g, (_, name) => quoted(String(values[name])));
}

/**
 * Shortens a receipt's text, and spells out the characters that could hide or reorder the text around them.
 * @param {string} text
 */
function quoted(text) {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return short.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** @param {number} perMille */
function percentText(perMille) {
  const options = /** @type {const} */ ({ style: "percent", minimumFractionDigits: 1 });
  return new Intl.NumberFormat(document.documentElement.lang, options).format(perMille / 1000);
}

/** @param {string} time */
function timeText(time) {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return quoted(time);
  return date.toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "long" });
}
