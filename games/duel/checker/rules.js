// Coin Duel's rules, for the receipt checker.

/** @typedef {"sun" | "moon"} Face */
/** @typedef {{coins: string, sun: number, moon: number}} DuelRound */
/** @typedef {{rounds: DuelRound[]}} DuelOutcome */
/** @typedef {Record<Face, {life: number, shield: number}>} Fighters */

const DUEL = {
  faces: /** @type {Face[]} */ (["sun", "moon"]),
  coins: 5,
  lowestPrice: 189,
  highestPrice: 199,
  priceStep: 2,
  priceSteps: 6,
  life: 12,
  shield: 8,
  mostRounds: 27,
  packedSeats: 4,
  packedChips: [1000, 2500, 5000, 10000, 25000],
};

/**
 * A score above 0 is SUN's, and one below 0 is MOON's.
 * @param {DuelRound} round
 */
function duelScore({ coins }) {
  return 2 * coins.replaceAll("M", "").length - DUEL.coins;
}

/** @param {DuelRound} round @returns {Face} */
function duelWinner(round) {
  return duelScore(round) > 0 ? "sun" : "moon";
}

/** @param {DuelRound[]} rounds @returns {Fighters} */
function duelFightersAfter(rounds) {
  const fighters = { sun: { life: DUEL.life, shield: DUEL.shield }, moon: { life: DUEL.life, shield: DUEL.shield } };
  for (const round of rounds) {
    const size = Math.abs(duelScore(round));
    const struck = duelWinner(round) === "sun" ? fighters.moon : fighters.sun;
    struck.life = Math.max(0, struck.life - (struck.shield ? size : 2 * size));
    struck.shield = Math.max(0, struck.shield - size);
  }
  return fighters;
}

/** @param {DuelRound[]} rounds @returns {Face | null} */
function duelChampion(rounds) {
  const { sun, moon } = duelFightersAfter(rounds);
  if (!moon.life) return "sun";
  return sun.life ? null : "moon";
}

/** @param {Draws} draws @param {Fields} claimed @returns {DuelOutcome} */
function duelOutcome(draws, claimed) {
  if (!Array.isArray(claimed.rounds)) throw new Problem("false.choice", { key: "rounds" });
  /** @type {DuelRound[]} */
  const rounds = [];
  while (rounds.length < claimed.rounds.length) {
    if (duelChampion(rounds)) throw new Problem("duel.false.knockout", { round: rounds.length });
    const first = rounds.length * DRAWS_PER_DIGEST;
    const coins = range(DUEL.coins).map((coin) => "SM"[draws.pick(first + coin, 2)]);
    const shift = DUEL.priceStep * draws.pick(first + DUEL.coins, DUEL.priceSteps);
    rounds.push({ coins: coins.join(""), sun: DUEL.lowestPrice + shift, moon: DUEL.highestPrice - shift });
  }
  return { rounds };
}

/** @param {DuelOutcome} outcome @param {Bet} bet */
function duelPays({ rounds }, bet) {
  if (!isBetween(bet.round, 1, rounds.length) || !DUEL.faces.includes(bet.face)) throw new Problem("duel.false.bet");
  const round = rounds[bet.round - 1];
  const winner = duelWinner(round);
  return bet.face === winner ? payout(bet.stake, round[winner]) : 0n;
}

/** @param {Whole[]} numbers */
function duelUnpack(numbers) {
  const base = 1 + DUEL.packedChips.length * DUEL.faces.length;
  const bets = numbers.flatMap((number, index) => {
    if (number >= base ** DUEL.packedSeats) throw new Problem("refused.play");
    return range(DUEL.packedSeats).flatMap((place) => {
      const wager = (Math.floor(Number(number) / base ** place) % base) - 1;
      if (wager < 0) return [];
      const stake = DUEL.packedChips[Math.floor(wager / 2)];
      return [{ seat: place + 1, stake, paid: 0, round: index + 1, face: DUEL.faces[wager % 2] }];
    });
  });
  return { claimed: { rounds: numbers }, bets };
}

GAMES.set("duel", {
  digests: DUEL.mostRounds,
  outcome: duelOutcome,
  pays: duelPays,
  place: (bet) => String(bet.round),
  unpack: duelUnpack,
  draw: drawDuel,
  describe: describeDuelBet,
});
