// Unpacks the code in a link. docs/formats.md gives the layout.

const LINK_VERSION = 1;
const CODE = /FAIRGROUND(\d{1,3})-([A-Z2-7]*)/;
const CODE_LIMIT_CHARACTERS = 2 ** 14;
const JSON_LIMIT_BYTES = 2 ** 20;
const BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const CRC_POLYNOMIAL = 0xedb88320;
const PART = { beacon: 1, missedRound: 2, time: 4, signature: 8, unknown: 0xf0, json: 128 };
const LONGEST_NUMBER_BYTES = 9n;
const LATEST_MS = Date.UTC(10000, 0) - 1;

class ByteReader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** @param {Whole} count */
  take(count) {
    if (count > this.rest.length) throw new Problem("refused.play");
    const taken = this.rest.subarray(0, Number(count));
    this.rest = this.rest.subarray(Number(count));
    return taken;
  }

  number() {
    let number = 0n;
    for (let place = 0n; place < LONGEST_NUMBER_BYTES; place += 1n) {
      const [byte] = this.take(1);
      number |= BigInt(byte & 0x7f) << (7n * place);
      if (byte < 0x80) return toWhole(number);
    }
    throw new Problem("refused.play");
  }

  text() {
    return textFrom(this.take(this.number()));
  }

  remainingNumbers() {
    const numbers = [];
    while (this.rest.length) numbers.push(this.number());
    return numbers;
  }
}

/** @param {number} version @param {string} letters @returns {Promise<Receipt>} */
async function unpackCode(version, letters) {
  if (version !== LINK_VERSION) throw new Problem(version > LINK_VERSION ? "refused.newer" : "refused.damaged");
  if (letters.length > CODE_LIMIT_CHARACTERS) throw new Problem("refused.size");
  const bytes = fromBase32(letters);
  const data = bytes.subarray(0, -4);
  if (!data.length || crc32(data) !== new DataView(bytes.buffer).getUint32(data.length)) {
    throw new Problem("refused.damaged");
  }
  if (data[0] !== PART.json) return unpackCompact(new ByteReader(data));
  const reader = new JsonReader(await inflated(data.subarray(1)), 0);
  const fields = reader.value();
  if (reader.text.slice(reader.position).trim()) throw new Problem("refused.json");
  return receiptFrom(fields);
}

/** @param {ByteReader} reader */
async function unpackCompact(reader) {
  const [parts] = reader.take(1);
  if (parts & PART.unknown) throw new Problem("refused.play");
  /** @type {Receipt} */
  const receipt = {
    game: reader.text(),
    nonce: reader.number(),
    secret: toHex(reader.take(32)),
    word: normalWord(reader.text()),
    block: parts & PART.beacon ? `drand:${reader.number()}:${toHex(reader.take(48))}` : "offline",
    missed_round: parts & PART.missedRound ? reader.number() : null,
    ended_at: parts & PART.time ? timeFrom(reader.number()) : null,
    cabinet: parts & PART.signature ? reader.text() : null,
    key: parts & PART.signature ? toHex(reader.take(32)) : null,
    signature: parts & PART.signature ? toHex(reader.take(64)) : null,
    commitment: "",
    outcome: {},
    bets: [],
  };
  const game = GAMES.get(receipt.game);
  if (!game) throw new Problem("refused.newer");
  const draws = await Draws.of(receipt, game.digests);
  try {
    const { claimed, bets } = game.unpack(reader.remainingNumbers());
    receipt.outcome = game.outcome(draws, claimed);
    receipt.bets = bets.map((bet) => ({ ...bet, paid: toWhole(game.pays(receipt.outcome, bet)) }));
  } catch (error) {
    asProblem(error);
    throw new Problem("refused.play");
  }
  return { ...receipt, commitment: await commitmentTo(receipt.secret) };
}

/** @param {string} letters */
function fromBase32(letters) {
  const bits = Array.from(letters, (letter) => BASE_32.indexOf(letter).toString(2).padStart(5, "0")).join("");
  if (bits.length % 8 >= 5) throw new Problem("refused.damaged");
  return Uint8Array.from(bits.match(/.{8}/g) ?? [], (byte) => parseInt(byte, 2));
}

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit += 1) crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
  }
  return ~crc >>> 0;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflated(bytes) {
  if (typeof DecompressionStream === "undefined") throw new Problem("refused.browser");
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let length = 0; length <= JSON_LIMIT_BYTES;) {
    const chunk = await reader.read().catch(() => Promise.reject(new Problem("refused.damaged")));
    if (chunk.done) return textFrom(new Uint8Array(await new Blob(chunks).arrayBuffer()));
    chunks.push(chunk.value);
    length += chunk.value.length;
  }
  throw new Problem("refused.size");
}

/** @param {Uint8Array} bytes */
function textFrom(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Problem("refused.play");
  }
}

/** @param {Whole} ms */
function timeFrom(ms) {
  if (ms > LATEST_MS) throw new Problem("refused.play");
  return new Date(Number(ms)).toISOString().replace("Z", "000+00:00").replace(".000000", "");
}
