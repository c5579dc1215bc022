// Shows what was found: the verdict, then the play, then the working.

/** Each state has a shape of its own, so that none is told by colour alone. */
const ICONS = {
  passed: "M6.5 12.5l3.8 3.8 7.2-8.3",
  failed: "M7.5 7.5l9 9m0-9l-9 9",
  unchecked: "M8.7 9.2a3.3 3.3 0 1 1 4.8 3c-1 .5-1.5 1-1.5 2m0 3.6v.1",
  note: "M12 11v6.5m0-10.5v.1",
};
const VERDICT_STATES = /** @type {const} */ ({ false: "failed", partial: "unchecked", true: "passed" });
const WORST_FIRST = Object.keys(VERDICT_STATES);

/** @param {Step["state"]} state */
function icon(state) {
  return picture(`icon ${state}`, 24, 24, circle("", 12, 12, 12), path("", ICONS[state]));
}

/** @param {string} verdict @param {Step["state"]} state @param {...Child} contents */
function verdictCard(verdict, state, ...contents) {
  const card = html(
    "section",
    `card verdict ${state}`,
    icon(state),
    html("h2", "", say(`verdict.${verdict}`)),
    ...contents,
  );
  return filled(card, { "data-verdict": verdict }, []);
}

/** @param {Problem} problem */
function refusalCard({ message, values }) {
  return verdictCard("refused", "note", html("p", "", say(message, values)));
}

/** @param {Finding[]} findings */
function summaryCard(findings) {
  const [{ verdict, steps, receipt }] = worstFirst(findings);
  const state = VERDICT_STATES[verdict];
  if (findings.length > 1) {
    const counts = WORST_FIRST.map((each) => [each, findings.filter((finding) => finding.verdict === each).length]);
    const card = verdictCard(
      `${verdict}.many`,
      state,
      html("p", "", say("verdict.counts", Object.fromEntries(counts))),
    );
    return filled(card, { "data-verdict": verdict }, []);
  }
  const reasons = steps.filter((step) => step.state === state).map((step) => say(step.key, step.values));
  const sentences = verdict === "true" ? [say("verdict.true.why")] : reasons;
  if (steps.some((step) => step.key === "step.unsigned")) sentences.push(say("step.unsigned"));
  const comparison =
    verdict !== "false" &&
    comparisonOf(
      receipt,
      steps.some((step) => step.key === "step.signed"),
    );
  return verdictCard(verdict, state, ...sentences.map((sentence) => html("p", "", sentence)), comparison);
}

/**
 * Anyone can make a receipt that agrees with itself. Only these values tie it to the cabinet.
 * @param {Receipt} receipt @param {boolean} signed
 */
function comparisonOf({ commitment, key }, signed) {
  const rows = [["fact.commitment", fingerprint(commitment)]];
  if (signed) rows.push(["fact.key", fingerprint(key ?? "")]);
  return html("div", "comparison", html("p", "", say("verdict.compare")), facts(rows, "code"));
}

/** @param {string} hex */
function fingerprint(hex) {
  return range(4)
    .map((group) => hex.slice(4 * group, 4 * group + 4))
    .join(" ");
}

/** @param {Finding[]} findings */
function worstFirst(findings) {
  return [...findings].sort(
    (first, second) => WORST_FIRST.indexOf(first.verdict) - WORST_FIRST.indexOf(second.verdict),
  );
}

/** @param {Finding[]} findings */
function reportSections(findings) {
  if (findings.length === 1) return detailsOf(findings[0]);
  const rows = worstFirst(findings).map((finding) => {
    const { game, nonce } = finding.receipt;
    const name = `${gameTitle(game)} · ${say("play.number", { nonce })}`;
    const summary = [
      icon(VERDICT_STATES[finding.verdict]),
      html("span", "", name),
      spoken(say(`verdict.${finding.verdict}`)),
    ];
    return foldedSection(summary, () => detailsOf(finding));
  });
  return [html("section", "list", ...rows)];
}

/** @param {string} game */
function gameTitle(game) {
  return GAMES.has(game) ? say(`${game}.title`) : quoted(game);
}

/** @param {Finding} finding */
function detailsOf(finding) {
  return [playCard(finding), workingCard(finding)];
}

/** @param {Finding} finding */
function playCard({ receipt, outcome, bets, verdict, steps }) {
  const game = GAMES.get(receipt.game);
  const rows = [];
  if (receipt.word) rows.push(["fact.word", quoted(receipt.word)]);
  if (steps.some((step) => step.key === "step.signed")) {
    if (receipt.cabinet) rows.push(["fact.cabinet", quoted(receipt.cabinet)]);
    if (receipt.ended_at) rows.push(["fact.time", timeText(receipt.ended_at)]);
  }
  const drawing = game && outcome ? game.draw(outcome, bySeat(bets ?? [])) : [];
  return html(
    "section",
    `card play ${game ? receipt.game : ""}`,
    html("h2", "", gameTitle(receipt.game)),
    html("p", "number", say("play.number", { nonce: receipt.nonce })),
    drawing.length > 0 && verdict === "false" && html("p", "caution", say("play.sealed")),
    ...drawing,
    bets !== undefined && bets.length > 0 && totalsTable(bets),
    rows.length > 0 && facts(rows),
  );
}

/** @param {Bet[]} bets */
function bySeat(bets) {
  return [...bets].sort((first, second) => Number(first.seat) - Number(second.seat));
}

/** @param {Bet[]} bets */
function totalsTable(bets) {
  /** @type {Map<Whole, [bigint, bigint]>} */
  const totals = new Map();
  for (const { seat, stake, paid } of bySeat(bets)) {
    const [staked, won] = totals.get(seat) ?? [0n, 0n];
    totals.set(seat, [staked + BigInt(stake), won + BigInt(paid)]);
  }
  const rows = [...totals].map(([seat, [staked, paid]]) => [
    seatBadge(seat),
    String(new Amount(staked)),
    String(new Amount(paid)),
    html("b", paid > staked ? "won" : "lost", String(new Amount(paid - staked, "exceptZero"))),
  ]);
  return table(["column.seat", "column.staked", "column.paid", "column.net"], rows);
}

/** @param {string[][]} rows Each is a message's key and a value. */
function facts(rows, valueTag = "bdi") {
  const entries = rows.map(([key, value]) =>
    html("div", "", html("dt", "", say(key)), html("dd", "", html(valueTag, "", value))),
  );
  return html("dl", "", ...entries);
}

/** @param {Finding} finding */
function workingCard({ receipt, verdict, steps, draws, outcome, bets }) {
  const game = GAMES.get(receipt.game);
  const items = steps.map(({ state, key, values }) =>
    html("li", "", icon(state), html("span", "", spoken(say(`state.${state}`)), say(key, values))),
  );
  return html(
    "section",
    "card working",
    html("h2", "", say("working.title")),
    html("ul", "steps", ...items),
    verdict === "true" && html("p", "dim", say("working.limits")),
    foldedSection([say("working.seal")], () => [sealFacts(receipt)]),
    draws !== undefined && draws.picks.size > 0 && foldedSection([say("working.draws")], () => drawsWorking(draws)),
    game !== undefined &&
      bets !== undefined &&
      bets.length > 0 &&
      foldedSection([say("working.bets")], () => [betsTable(game, outcome, bets)]),
    foldedSection([say("working.json")], () => [html("code", "json", canonicalJson({ format: 1, ...receipt }))]),
  );
}

/** @param {Receipt} receipt */
function sealFacts({ secret, commitment, block, key, signature }) {
  const rows = Object.entries({ secret, commitment, block, key, signature }).filter(([, value]) => value);
  return facts(
    rows.map(([name, value]) => [`fact.${name}`, String(value)]),
    "code",
  );
}

/** @param {Draws} draws */
function drawsWorking({ seed, picks }) {
  const rows = [...picks]
    .sort(([first], [second]) => first - second)
    .map(([draw, { hex, choices, pick }]) => [String(draw), html("code", "", hex), String(choices), String(pick)]);
  return [
    html("p", "dim", say("working.method")),
    html("code", "", `${seed}:`, html("var", "", "i")),
    table(["column.draw", "column.value", "column.choices", "column.pick"], rows),
  ];
}

/** @param {Game<unknown>} game @param {unknown} outcome @param {Bet[]} bets */
function betsTable(game, outcome, bets) {
  const rows = bets.map((bet) => [
    seatBadge(bet.seat),
    game.describe(outcome, bet),
    String(new Amount(bet.stake)),
    String(new Amount(bet.paid)),
  ]);
  return table(["column.seat", "column.bet", "column.staked", "column.paid"], rows);
}
