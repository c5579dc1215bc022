// Draws a mole round for the receipt checker: each creature in turn, its hole, and the seats that hit it.

const MOLES_HOLES_A_ROW = 3;

function moleShapes() {
  return [
    circle("fur", 17, 15, 4.5),
    circle("fur", 43, 15, 4.5),
    path("fur", "M13 46V27a17 18 0 0 1 34 0v19q-17 7-34 0z"),
    path("muzzle", "M20 35a10 8 0 0 1 20 0a10 7 0 0 1-20 0z"),
    circle("white", 23, 23, 4),
    circle("white", 37, 23, 4),
    circle("dark", 23.6, 23.4, 2.3),
    circle("dark", 36.4, 23.4, 2.3),
    path("white", "M27 36h6v5h-6z"),
    path("nose", "M25.5 31a4.5 3.2 0 0 1 9 0a4.5 4 0 0 1-9 0z"),
  ];
}

function bombShapes() {
  return [
    path("fuse", "M30 16q0-9 9-7"),
    path("iron", "M25 13h10v8H25z"),
    circle("iron", 30, 34, 15.5),
    path("shine", "M20 32a10 10 0 0 1 7-7"),
    path("spark", "M42 2l2 5 5 2-5 2-2 5-2-5-5-2 5-2z"),
  ];
}

function skullShapes() {
  return [
    path("white", "M20 39a17 17 0 1 1 20 0v9H20z"),
    circle("dark", 23, 27, 4.6),
    circle("dark", 37, 27, 4.6),
    path("dark", "M30 32l3 5h-6zM25 42h1.6v6H25zM29.2 42h1.6v6h-1.6zM33.4 42H35v6h-1.6z"),
  ];
}

/** @param {CreatureKind} kind */
function molesCreature(kind) {
  const shapes = { mole: moleShapes, golden: moleShapes, bomb: bombShapes, skull: skullShapes }[kind]();
  const hole = svg("ellipse", { class: "hole", cx: 30, cy: 46, rx: 25, ry: 8 });
  return picture(`creature ${kind}`, 60, 57, hole, ...shapes, path("soil", "M4 46q26 11 52 0a26 10 0 0 1-52 0z"));
}

/** @param {number} hole */
function molesHoleMap(hole) {
  const dots = range(MOLES.holes).map((each) => {
    const [x, y] = [each % MOLES_HOLES_A_ROW, Math.floor(each / MOLES_HOLES_A_ROW)];
    return circle(each === hole ? "here" : "", x + 0.5, y + 0.5, each === hole ? 0.48 : 0.3);
  });
  return picture("map", MOLES_HOLES_A_ROW, MOLES_HOLES_A_ROW, ...dots);
}

/** @param {MolesOutcome} outcome @param {Bet[]} bets */
function drawMoles(outcome, bets) {
  const weights = molesWeights(outcome.speed);
  const cells = outcome.board.map(({ hole, kind }, index) => {
    const hitters = bets.filter((bet) => bet.hits.includes(index)).map((bet) => seatBadge(bet.seat));
    const rush = weights[index] > 1;
    return html(
      "li",
      `${rush ? "rush" : ""} ${hitters.length ? "hit" : ""}`,
      spoken(say("moles.creature", { kind: say(`moles.${kind}`), hole: hole + 1 })),
      html("div", "corner", molesHoleMap(hole), rush && html("b", "", `×${weights[index]}`)),
      molesCreature(kind),
      html("div", "hitters", hitters.length > 0 && spoken(say("moles.hitBy")), ...hitters),
    );
  });
  return [
    html(
      "p",
      "headline",
      say("moles.board", { speed: say(`moles.${outcome.speed}`), ceiling: percentText(outcome.rtp) }),
    ),
    html("ol", "board", ...cells),
    html("p", "dim", say("moles.legend")),
  ];
}

/** @param {MolesOutcome} outcome @param {Bet} bet */
function describeMolesBet(outcome, bet) {
  return say("moles.bet", { hits: bet.hits.length, share: new Amount(molesWinnings(outcome, bet.hits)) });
}
