// The seal's draws and the receipt's signature.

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

/**
 * Digests, keys and signatures are in hex, and the rest is text.
 * @typedef {object} Cryptography
 * @property {(text: string) => Promise<string>} sha256
 * @property {(key: string, texts: string[]) => Promise<string[]>} hmacs The key is text.
 * @property {(key: string, signature: string, text: string) => Promise<boolean | null>} verify Null if it cannot.
 * @property {() => Child} credit Says who did the checks, if that needs saying.
 */

/** @type {Cryptography} */
const BROWSER_CRYPTOGRAPHY = {
  async sha256(text) {
    return toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", utf8(text))));
  },
  async hmacs(key, texts) {
    const hmac = await crypto.subtle.importKey("raw", utf8(key), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
    const digests = await Promise.all(texts.map((text) => crypto.subtle.sign("HMAC", hmac, utf8(text))));
    return digests.map((digest) => toHex(new Uint8Array(digest)));
  },
  async verify(key, signature, text) {
    try {
      const publicKey = await crypto.subtle.importKey("raw", fromHex(key), "Ed25519", false, ["verify"]);
      return await crypto.subtle.verify("Ed25519", publicKey, fromHex(signature), utf8(text));
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      return error.name === "NotSupportedError" ? null : false;
    }
  },
  credit: () => false,
};

/** The first is used. The hall's copy of the page adds its own. */
const CRYPTOGRAPHY_PROVIDERS = globalThis.crypto?.subtle ? [BROWSER_CRYPTOGRAPHY] : [];

function availableCryptography() {
  const [cryptography] = CRYPTOGRAPHY_PROVIDERS;
  if (!cryptography) throw new Problem(isSecureContext ? "refused.browser" : "refused.http");
  return cryptography;
}

/** @param {string} secret */
function commitmentTo(secret) {
  return availableCryptography().sha256(secret);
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
    const seed = `${game}/${block}/${word}:${nonce}`;
    const texts = range(count).map((index) => `${seed}:${index}`);
    return new Draws(seed, await availableCryptography().hmacs(secret, texts));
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
  return availableCryptography().verify(key, signature, signedText(receipt));
}
