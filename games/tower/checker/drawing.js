// Draws a tower for the receipt checker: each pull's roll against its risk, up to the fall.

/** @param {number} roll @param {number} hazard */
function towerGauge(roll, hazard) {
  /** @param {number} perMille */
  const across = (perMille) => `${(100 * perMille) / TOWER.certain}%`;
  return svg(
    "svg",
    { class: "gauge", "aria-hidden": "true" },
    svg("rect", { class: "track", y: "25%", width: "100%", height: "50%", rx: 2 }),
    svg("rect", { class: "risk", y: "25%", width: across(hazard), height: "50%", rx: 2 }),
    svg("circle", { class: "roll", cx: across(roll), cy: "50%", r: 7 }),
  );
}

/** @param {TowerOutcome} outcome @param {number} pull @param {Bet[]} bets */
function towerRow(outcome, pull, bets) {
  const [roll, risk] = [outcome.rolls[pull - 1], towerHazard(pull)];
  const fell = pull === outcome.falls_at;
  const settledHere = bets.filter((bet) => (bet.ticket === "climb" ? bet.to === pull : fell));
  return html(
    "li",
    fell ? "fell" : "",
    spoken(say(fell ? "tower.fell" : "tower.stood", { pull, roll, risk })),
    unspoken(html("b", "block", String(pull))),
    towerGauge(roll, risk),
    unspoken(
      html("span", "figures", html("b", "", String(roll)), fell ? " < " : " ≥ ", html("span", "", String(risk))),
    ),
    html("div", "pills", ...settledHere.map((bet) => betPill(bet, describeTowerBet(outcome, bet)))),
  );
}

/** @param {TowerOutcome} outcome @param {Bet[]} bets */
function drawTower(outcome, bets) {
  return [
    html("p", "headline", say("tower.fall", { pull: outcome.falls_at })),
    html("ol", "pulls", ...range(outcome.falls_at).map((index) => towerRow(outcome, index + 1, bets))),
    html("p", "dim", say("tower.legend")),
  ];
}

/** @param {TowerOutcome} outcome @param {Bet} bet */
function describeTowerBet(outcome, bet) {
  return say(`tower.${bet.ticket}`, {
    pull: bet.to,
    band: bet.band,
    price: new Amount(towerTicket(outcome, bet).price),
  });
}
