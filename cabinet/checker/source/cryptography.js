// The seal's draws and the receipt's signature, with the browser's own cryptography.

const DRAWS_PER_DIGEST = 8;

/** @param {string} text */
function utf8(text) {
  return new TextEncoder().encode(text);
}

/** @param {Uint8Array} bytes */
function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} hex */
function fromHex(hex) {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

/** @param {string} secret */
async function commitmentTo(secret) {
  return toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", utf8(secret))));
}

/** A seal's stream of 32-bit draws. It remembers each pick, so that the page can show its working. */
class Draws {
  /** @param {string} seed @param {string[]} digests */
  constructor(seed, digests) {
    this.seed = seed;
    this.digests = digests;
    /** @type {Map<number, {hex: string, choices: number, pick: number}>} */
    this.picks = new Map();
  }

  /** @param {Receipt} receipt @param {number} count */
  static async of({ game, block, word, nonce, secret }, count) {
    const key = await crypto.subtle.importKey("raw", utf8(secret), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
    const seed = `${game}/${block}/${word}:${nonce}`;
    const digests = await Promise.all(
      range(count).map((index) => crypto.subtle.sign("HMAC", key, utf8(`${seed}:${index}`))),
    );
    return new Draws(
      seed,
      digests.map((digest) => toHex(new Uint8Array(digest))),
    );
  }

  /** @param {number} draw @param {number} choices */
  pick(draw, choices) {
    const start = (draw % DRAWS_PER_DIGEST) * 8;
    const hex = this.digests[Math.floor(draw / DRAWS_PER_DIGEST)].slice(start, start + 8);
    const pick = Number((BigInt(`0x${hex}`) * BigInt(choices)) >> 32n);
    this.picks.set(draw, { hex, choices, pick });
    return pick;
  }
}

/** @param {Receipt} receipt */
function signedText(receipt) {
  const { game, nonce, commitment, secret, block, word, missed_round, ended_at, cabinet, key } = receipt;
  const lines = [
    "fairground receipt 1",
    canonicalJson([game, nonce, commitment, secret, block, word, missed_round, ended_at, cabinet, key]),
    canonicalJson(receipt.outcome),
    ...receipt.bets.map(canonicalJson).sort(byUtf8),
  ];
  return `${lines.join("\n")}\n`;
}

/**
 * Returns null if the browser has no Ed25519.
 * @param {Receipt} receipt
 */
async function hasValidSignature(receipt) {
  const key = receipt.key ?? "";
  const signature = receipt.signature ?? "";
  if (!/^[0-9a-f]{64}$/.test(key) || !/^[0-9a-f]{128}$/i.test(signature)) return false;
  try {
    const publicKey = await crypto.subtle.importKey("raw", fromHex(key), "Ed25519", false, ["verify"]);
    return await crypto.subtle.verify("Ed25519", publicKey, fromHex(signature), utf8(signedText(receipt)));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return error.name === "NotSupportedError" ? null : false;
  }
}
