// Finds the receipts in a text, whether they are JSON or links.

const TEXT_LIMIT_CHARACTERS = 2 ** 21;
const MOST_RECEIPTS = 1000;
const WORD_LENGTH = 32;
const LONGEST_DECOMPOSITION = 4;
const ODD_SPACES = /[\s\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]+/g;

/** @param {string} text */
async function readReceipts(text) {
  if (text.length > TEXT_LIMIT_CHARACTERS) throw new Problem("refused.size");
  const starts = new RegExp(`\\{(?=${JSON_GAP.source}["“”„])|${CODE.source}`, "g");
  const receipts = [];
  for (let match = starts.exec(text); match; match = starts.exec(text)) {
    if (receipts.length === MOST_RECEIPTS) throw new Problem("refused.size");
    if (match[0] === "{") {
      const reader = new JsonReader(text, match.index);
      receipts.push(receiptFrom(reader.value()));
      starts.lastIndex = reader.position;
    } else {
      receipts.push(await unpackCode(Number(match[1]), match[2]));
    }
  }
  if (!receipts.length) throw new Problem("refused.nothing");
  return receipts;
}

/**
 * Checks the type of each field, and gives the seal its one spelling.
 * @param {unknown} fields @returns {Receipt}
 */
function receiptFrom(fields) {
  if (!isObject(fields)) throw new Problem("refused.nothing");
  if (isWhole(fields.format) && fields.format > 1) throw new Problem("refused.newer");
  /** @param {string} key @param {(value: any) => boolean} fits */
  const field = (key, fits) => {
    if (!fits(fields[key])) throw new Problem("refused.field", { key });
    return fields[key];
  };
  /** @param {string} key @returns {string} */
  const text = (key) => field(key, (value) => typeof value === "string");
  /** @param {string} key */
  const unspaced = (key) => text(key).replace(ODD_SPACES, "");
  /** @param {string} key */
  const ifSigned = (key) => ((fields.signature ?? null) === null || (fields[key] ?? null) === null ? null : text(key));
  field("format", (value) => value === 1);
  const game = unspaced("game");
  // No text in the outcome or the bets of a game that this page knows can hold a space, but chat programs add some.
  /** @param {unknown} value */
  const tidy = (value) => (GAMES.has(game) ? withoutSpaces(value) : value);
  return {
    game,
    nonce: field("nonce", isWhole),
    commitment: unspaced("commitment").toLowerCase(),
    secret: unspaced("secret").toLowerCase(),
    block: unspaced("block").toLowerCase(),
    word: normalWord(text("word")),
    outcome: tidy(field("outcome", isObject)),
    bets: tidy(field("bets", (value) => Array.isArray(value) && value.every(isObject))),
    missed_round: field("missed_round", (value) => isWhole(value ?? 0)),
    ended_at: withoutSpaces(ifSigned("ended_at")),
    cabinet: ifSigned("cabinet"),
    key: withoutSpaces(ifSigned("key"))?.toLowerCase(),
    signature: withoutSpaces(ifSigned("signature")),
  };
}

/** @param {unknown} value @returns {any} */
function withoutSpaces(value) {
  if (Array.isArray(value)) return value.map(withoutSpaces);
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutSpaces(item)]));
  return typeof value === "string" ? value.replace(ODD_SPACES, "") : value;
}

/**
 * A word that is too long in any form is left alone, because sorting a long run of accents takes minutes.
 * @param {string} word
 */
function normalWord(word) {
  return word.length > 2 * WORD_LENGTH * LONGEST_DECOMPOSITION ? word : word.normalize("NFC");
}

/** @param {File} file */
async function textOfFile(file) {
  if (file.size > TEXT_LIMIT_CHARACTERS) throw new Problem("refused.size");
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding = { fffe: "utf-16le", feff: "utf-16be" }[toHex(bytes.subarray(0, 2))] ?? "utf-8";
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Problem("refused.file");
  }
}
