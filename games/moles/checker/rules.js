// Whack-A-Mole's rules, for the receipt checker.

/** @typedef {"mole" | "golden" | "bomb" | "skull"} CreatureKind */
/** @typedef {{speed: string, rtp: number, board: {hole: number, kind: CreatureKind}[]}} MolesOutcome */
/** @typedef {{first: number, creatures: number, gaps: number[], band: number[]}} Pace */

const MOLES = {
  holes: 9,
  rushMs: 11000,
  rushWeight: 2,
  wholeStake: 10000n,
  /** Each creature's chance in per cent, in the order in which a draw is read. */
  chances: { mole: 72, golden: 8, bomb: 16, skull: 4 },
  points: { mole: 1, golden: 5 },
  /** @type {Record<string, Pace>} */
  paces: {
    steady: { first: 150, creatures: 12, gaps: [1600, 940], band: [880, 910] },
    brisk: { first: 300, creatures: 14, gaps: [1410, 750], band: [915, 940] },
    frantic: { first: 150, creatures: 18, gaps: [1040, 648], band: [945, 970] },
  },
  mostDigests: 5,
};
const MOLES_SPEEDS = Object.keys(MOLES.paces);
const MOLES_KIND_BY_ROLL = Object.entries(MOLES.chances).flatMap(([kind, chance]) => Array(chance).fill(kind));

/** @param {string} speed */
function molesWeights(speed) {
  const { first, creatures, gaps } = MOLES.paces[speed];
  const weights = [];
  let rises = first;
  for (const number of range(creatures)) {
    weights.push(rises >= MOLES.rushMs ? MOLES.rushWeight : 1);
    rises += gaps[0] + Math.floor(((gaps[1] - gaps[0]) * number) / (creatures - 2));
  }
  return weights;
}

/**
 * Returns the value of a point, in ten-thousandths of the stake.
 * @param {MolesOutcome} outcome
 */
function molesPointValue({ speed, rtp }) {
  const pointsPerHundred = MOLES.chances.mole * MOLES.points.mole + MOLES.chances.golden * MOLES.points.golden;
  const weight = molesWeights(speed).reduce((sum, each) => sum + each);
  return Math.floor((rtp * 1000) / (pointsPerHundred * weight));
}

/** @param {Draws} draws @param {Fields} claimed @returns {MolesOutcome} */
function molesOutcome(draws, { speed }) {
  if (!MOLES_SPEEDS.includes(speed)) throw new Problem("false.choice", { key: "speed" });
  const { creatures, band } = MOLES.paces[speed];
  const board = [];
  let hole = draws.pick(2, MOLES.holes);
  for (const number of range(creatures)) {
    if (number) hole = (hole + 1 + draws.pick(2 + 2 * number, MOLES.holes - 1)) % MOLES.holes;
    board.push({ hole, kind: MOLES_KIND_BY_ROLL[draws.pick(1 + 2 * number, MOLES_KIND_BY_ROLL.length)] });
  }
  return { speed, rtp: band[0] + draws.pick(0, band[1] - band[0] + 1), board };
}

/**
 * Returns the winnings, in ten-thousandths of the stake.
 * @param {MolesOutcome} outcome @param {unknown} hits
 */
function molesWinnings(outcome, hits) {
  if (!Array.isArray(hits)) throw new Problem("moles.false.hits");
  const { board } = outcome;
  const weights = molesWeights(outcome.speed);
  const pointValue = molesPointValue(outcome);
  let winnings = 0;
  let last = -1;
  for (const hit of hits) {
    if (!isBetween(hit, last + 1, board.length - 1)) throw new Problem("moles.false.hits");
    if (board[last]?.kind === "skull") throw new Problem("moles.false.skull");
    const { kind } = board[hit];
    if (kind === "skull") winnings = 0;
    else if (kind === "bomb") winnings = Math.floor(winnings / 2);
    else winnings += MOLES.points[kind] * weights[hit] * pointValue;
    last = hit;
  }
  return winnings;
}

/** @param {Whole[]} numbers */
function molesUnpack([speed, ...numbers]) {
  const bets = triples(numbers).map(([seat, stake, bits]) => {
    const hits = range(bits.toString(2).length).filter((hit) => (BigInt(bits) >> BigInt(hit)) & 1n);
    return { seat, stake, paid: 0, hits };
  });
  return { claimed: { speed: MOLES_SPEEDS[Number(speed)] }, bets };
}

GAMES.set("moles", {
  digests: MOLES.mostDigests,
  outcome: molesOutcome,
  pays: (outcome, bet) => (BigInt(bet.stake) * BigInt(molesWinnings(outcome, bet.hits))) / MOLES.wholeStake,
  place: () => "board",
  unpack: molesUnpack,
  draw: drawMoles,
  describe: describeMolesBet,
});
