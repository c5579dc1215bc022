// Collapse Factor's rules, for the receipt checker. Hazards and rolls are per mille.

/** @typedef {{rolls: number[], falls_at: number}} TowerOutcome */

const TOWER = {
  hazardStart: 40,
  hazardStep: 35,
  certain: 1000,
  lastPull: 29,
  topRung: 16,
  returnPercent: 97n,
  bands: [
    { id: "1-3", first: 1, last: 3 },
    { id: "4-6", first: 4, last: 6 },
    { id: "7-9", first: 7, last: 9 },
    { id: "10+", first: 10, last: 29 },
  ],
};

/** @param {number} pull */
function towerHazard(pull) {
  return Math.min(TOWER.certain, TOWER.hazardStart + TOWER.hazardStep * (pull - 1));
}

/**
 * Returns the chance of standing after so many pulls. Every such chance has the same denominator, so it is exact.
 * @param {number} pulls
 */
function towerSurvival(pulls) {
  const factors = range(TOWER.lastPull).map((index) => TOWER.certain - (index < pulls ? towerHazard(index + 1) : 0));
  return factors.reduce((product, factor) => product * BigInt(factor), 1n);
}

/**
 * Returns the price of a ticket, and whether it won.
 * @param {TowerOutcome} outcome @param {Bet} bet
 */
function towerTicket({ falls_at }, bet) {
  /** @param {bigint} chance */
  const priceOf = (chance) => (TOWER.returnPercent * towerSurvival(0)) / chance;
  if (bet.ticket === "climb") {
    const highest = Math.min(TOWER.topRung, falls_at);
    if (!isBetween(bet.to, 1, highest)) throw new Problem("tower.false.climb", { highest });
    return { price: priceOf(towerSurvival(bet.to)), won: bet.to < falls_at };
  }
  const band = TOWER.bands.find(({ id }) => id === bet.band);
  if (bet.ticket !== "tumble" || !band) throw new Problem("tower.false.ticket");
  return {
    price: priceOf(towerSurvival(band.first - 1) - towerSurvival(band.last)),
    won: isBetween(falls_at, band.first, band.last),
  };
}

/** @param {Draws} draws @returns {TowerOutcome} */
function towerOutcome(draws) {
  const rolls = range(TOWER.lastPull).map((draw) => draws.pick(draw, TOWER.certain));
  return { rolls, falls_at: 1 + rolls.findIndex((roll, index) => roll < towerHazard(index + 1)) };
}

/** @param {TowerOutcome} outcome @param {Bet} bet */
function towerPays(outcome, bet) {
  const { price, won } = towerTicket(outcome, bet);
  return won ? payout(bet.stake, price) : 0n;
}

/** @param {Whole[]} numbers */
function towerUnpack(numbers) {
  const bets = triples(numbers).map(([seat, stake, ticket]) => {
    const choice = Math.floor(Number(ticket) / 2);
    const fields =
      Number(ticket) % 2 ? { ticket: "tumble", band: TOWER.bands[choice]?.id } : { ticket: "climb", to: choice };
    return { seat, stake, paid: 0, ...fields };
  });
  return { claimed: {}, bets };
}

GAMES.set("tower", {
  digests: Math.ceil(TOWER.lastPull / DRAWS_PER_DIGEST),
  outcome: towerOutcome,
  pays: towerPays,
  place: (bet) => bet.ticket,
  unpack: towerUnpack,
  draw: drawTower,
  describe: describeTowerBet,
});
