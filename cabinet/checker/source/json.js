// Reads and writes JSON. `JSON.parse` would round a large amount, and would let a repeated key hide another.

const NESTING_LIMIT = 64;
const MOST_DIGITS = 4300;
// Chat and mail add reply marks, odd spaces and curly quotes.
const JSON_GAP = /[\s>\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]*/y;
const JSON_TOKEN = /"(?:[^"\\\n]|\\.)*"|[“”„][^"“”„\n]*[“”„]|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|[a-z]+|[^]/y;

/** A number that is not written as a whole one. It is kept apart so that rounding cannot make it whole. */
class Decimal {
  /** @param {string} text */
  constructor(text) {
    this.value = Number(text);
  }
}

class JsonReader {
  /** @param {string} text @param {number} position */
  constructor(text, position) {
    this.text = text;
    this.position = position;
  }

  token() {
    JSON_GAP.lastIndex = this.position;
    JSON_GAP.test(this.text);
    JSON_TOKEN.lastIndex = JSON_GAP.lastIndex;
    const match = JSON_TOKEN.exec(this.text);
    if (!match) throw new Problem("refused.json");
    this.position = JSON_TOKEN.lastIndex;
    return match[0];
  }

  /** @returns {unknown} */
  value(token = this.token(), depth = 0) {
    if (depth > NESTING_LIMIT) throw new Problem("refused.size");
    if (token === "[") return this.items("]", (first) => this.value(first, depth + 1));
    if (token === "{") return this.object(depth);
    if (/^-?\d/.test(token)) return numberFrom(token);
    try {
      return JSON.parse(/^[“”„]/.test(token) ? `"${token.slice(1, -1)}"` : token);
    } catch {
      throw new Problem("refused.json");
    }
  }

  /** @param {number} depth */
  object(depth) {
    /** @type {Fields} */
    const fields = Object.create(null);
    this.items("}", (first) => {
      const key = this.value(first, depth + 1);
      if (typeof key !== "string" || this.token() !== ":") throw new Problem("refused.json");
      if (key in fields) throw new Problem("refused.twice", { key });
      fields[key] = this.value(this.token(), depth + 1);
    });
    return fields;
  }

  /** @param {string} closer @param {(first: string) => unknown} readItem */
  items(closer, readItem) {
    const first = this.token();
    if (first === closer) return [];
    const items = [readItem(first)];
    for (let token = this.token(); token !== closer; token = this.token()) {
      if (token !== ",") throw new Problem("refused.json");
      items.push(readItem(this.token()));
    }
    return items;
  }
}

/** @param {string} token */
function numberFrom(token) {
  if (token.length > MOST_DIGITS) throw new Problem("refused.size");
  const whole = /^(-?\d+)(?:\.0+)?$/.exec(token);
  return whole ? toWhole(BigInt(whole[1])) : new Decimal(token);
}

/**
 * Writes JSON as it is signed: with sorted keys and no spaces.
 * @param {unknown} value @returns {string}
 */
function canonicalJson(value) {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (isObject(value)) {
    const keys = Object.keys(value).sort(byUtf8);
    return `{${keys.map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`).join(",")}}`;
  }
  if (value instanceof Decimal) return JSON.stringify(value.value);
  return typeof value === "bigint" ? String(value) : JSON.stringify(value ?? null);
}

/**
 * JavaScript's own order is by UTF-16, which differs from the order of the bytes for emoji.
 * @param {string} first @param {string} second
 */
function byUtf8(first, second) {
  let index = 0;
  while (index < first.length && first[index] === second[index]) index += 1;
  return (first.codePointAt(index) ?? -1) - (second.codePointAt(index) ?? -1);
}
