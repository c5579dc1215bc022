// What the checker and each game's scripts agree on.

/** @typedef {number | bigint} Whole A whole number is a bigint only if a number could not hold it exactly. */
/** @typedef {Record<string, any>} Fields A JSON object that has not been checked. */
/** @typedef {Fields & {seat: Whole, stake: Whole, paid: Whole}} Bet */

/**
 * @typedef {object} Receipt
 * @property {string} game
 * @property {Whole} nonce
 * @property {string} commitment
 * @property {string} secret
 * @property {string} block
 * @property {string} word
 * @property {Fields} outcome
 * @property {Bet[]} bets
 * @property {Whole | null} [missed_round]
 * @property {string | null} [ended_at]
 * @property {string | null} [cabinet]
 * @property {string | null} [key]
 * @property {string | null} [signature]
 */

/**
 * A game's rules and its drawing. The rules throw a `Problem` at anything that they do not allow.
 * @template Outcome
 * @typedef {object} Game
 * @property {number} digests The most digests that one play uses.
 * @property {(draws: Draws, claimed: Fields) => Outcome} outcome Takes only the players' choices from `claimed`.
 * @property {(outcome: Outcome, bet: Bet) => bigint} pays
 * @property {(bet: Bet) => string} place A seat may have one bet on each place.
 * @property {(numbers: Whole[]) => {claimed: Fields, bets: Bet[]}} unpack Reads a link's choices. Each `paid` is 0.
 * @property {(outcome: Outcome, bets: Bet[]) => Node[]} draw
 * @property {(outcome: Outcome, bet: Bet) => string} describe
 */

/** @type {Map<string, Game<any>>} */
const GAMES = new Map();

/** A broken rule, or input that cannot be read. Its message is a key of messages.json. */
class Problem extends Error {
  /** @param {string} key @param {Record<string, unknown>} [values] */
  constructor(key, values = {}) {
    super(key);
    this.values = values;
  }
}

/** The check could not go on, which says nothing about the receipt. */
class Interruption extends Problem {}

/**
 * Returns a caught `Problem`. Anything else is a bug, and is thrown on.
 * @param {unknown} error
 */
function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}

/** @param {unknown} value @returns {value is Whole} */
function isWhole(value) {
  return typeof value === "bigint" || Number.isSafeInteger(value);
}

/** @param {unknown} value @param {number} least @param {number} most */
function isBetween(value, least, most) {
  return isWhole(value) && least <= value && value <= most;
}

/** @param {unknown} value @returns {value is Fields} */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Decimal);
}

/** @param {bigint} value @returns {Whole} */
function toWhole(value) {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

/** @param {Whole} stake @param {Whole} price In hundredths. */
function payout(stake, price) {
  return (BigInt(stake) * BigInt(price)) / 100n;
}

/** @param {number} length */
function range(length) {
  return Array.from({ length }, (_, index) => index);
}

/** @param {Whole[]} numbers */
function triples(numbers) {
  if (numbers.length % 3) throw new Problem("refused.play");
  return range(numbers.length / 3).map((index) => numbers.slice(3 * index, 3 * index + 3));
}
