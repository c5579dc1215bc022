// Draws a duel for the receipt checker: the fighters at the end, and then each round's coins and bets.

const SUN_RAYS = 8;
const SUN_RAY = "M20 5.5l3 6.5h-6z";
const MOON_CRESCENT = "M23 8.5a12 12 0 1 0 8.3 15.5A9.6 9.6 0 0 1 23 8.5z";

/** @param {Face} face */
function duelCoin(face, classes = "") {
  const rays = range(SUN_RAYS).map((ray) =>
    svg("path", { class: "mark", d: SUN_RAY, transform: `rotate(${(360 * ray) / SUN_RAYS} 20 20)` }),
  );
  const symbol = face === "sun" ? [circle("mark", 20, 20, 6.5), ...rays] : [path("mark", MOON_CRESCENT)];
  return picture(`coin ${face} ${classes}`, 40, 40, circle("disc", 20, 20, 18.5), ...symbol);
}

/** @param {Face} face @param {number} life */
function duelFighter(face, life) {
  const bar = html("div", "life", ...range(DUEL.life).map((point) => html("i", point < life ? "full" : "")));
  const name = html("b", "", say(`duel.${face}`));
  return html(
    "div",
    `fighter ${face}`,
    duelCoin(face),
    name,
    bar,
    html("span", "dim", say("duel.life", { life, full: DUEL.life })),
  );
}

/** @param {DuelRound} round @param {number} number @param {Bet[]} bets */
function duelRow(round, number, bets) {
  const winner = duelWinner(round);
  const faces = Array.from(round.coins, (letter) => DUEL.faces["SM".indexOf(letter)]);
  const won = faces.filter((face) => face === winner).length;
  const values = {
    round: number,
    face: say(`duel.${winner}`),
    won,
    lost: DUEL.coins - won,
    price: new Amount(round[winner]),
  };
  return html(
    "li",
    "",
    spoken(say("duel.round", values)),
    unspoken(html("b", "dim", String(number))),
    html("div", "coins", ...faces.map((face) => duelCoin(face, face === winner ? "" : "beaten"))),
    unspoken(html("div", `winner ${winner}`, html("b", "", values.face), html("span", "", `${values.price}×`))),
    html("div", "pills", ...bets.map((bet) => betPill(bet, say(`duel.${bet.face}`)))),
  );
}

/** @param {DuelOutcome} outcome @param {Bet[]} bets */
function drawDuel({ rounds }, bets) {
  const fighters = duelFightersAfter(rounds);
  const champion = duelChampion(rounds);
  const ending = champion
    ? say("duel.knockout", { face: say(`duel.${champion}`), round: rounds.length })
    : say("duel.left");
  return [
    html("div", "fighters", ...DUEL.faces.map((face) => duelFighter(face, fighters[face].life))),
    html("p", "headline", ending),
    html(
      "ol",
      "rounds",
      ...rounds.map((round, index) =>
        duelRow(
          round,
          index + 1,
          bets.filter((bet) => bet.round === index + 1),
        ),
      ),
    ),
  ];
}

/** @param {DuelOutcome} outcome @param {Bet} bet */
function describeDuelBet({ rounds }, bet) {
  const price = new Amount(rounds[bet.round - 1][/** @type {Face} */ (bet.face)]);
  return say("duel.bet", { round: bet.round, face: say(`duel.${bet.face}`), price });
}
