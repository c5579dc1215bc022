// Checks a receipt. This is a second implementation of the rules, and shares no code with the cabinet's.

/** @typedef {{state: "passed" | "failed" | "unchecked" | "note", key: string, values?: Record<string, unknown>}} Step */

/**
 * @typedef {object} Finding
 * @property {Receipt} receipt
 * @property {"true" | "partial" | "false"} verdict It is partial if no step failed, but one could not be checked.
 * @property {Step[]} steps
 * @property {Draws} [draws]
 * @property {unknown} [outcome] What the seal gives, whatever the receipt says.
 * @property {Bet[]} [bets] The bets as the rules pay them. They are missing if one is not allowed.
 */

const LARGEST_AMOUNT = 2n ** 63n - 1n;
const BEACON_BLOCK = /^drand:([1-9]\d{0,18}):[0-9a-f]{96}$/;

/** @param {string} text @returns {Promise<Finding[]>} */
async function checkText(text) {
  availableCryptography();
  const findings = [];
  for (const receipt of await readReceipts(text)) {
    let finding = await checkReceipt(receipt);
    if (finding.verdict === "false") finding = (await withPlainerName(receipt)) ?? finding;
    if (finding.verdict === "false") await refuseRestyledWord(receipt);
    findings.push(finding);
  }
  return findings;
}

/**
 * An honest receipt must not be called false because a chat program changed the spaces or quotes in its word.
 * @param {Receipt} receipt
 */
async function refuseRestyledWord(receipt) {
  for (const word of plainerSpellings(receipt.word)) {
    if ((await checkReceipt({ ...receipt, word })).verdict !== "false") throw new Problem("refused.word", { word });
  }
}

/**
 * The signature shows how a cabinet's name was spelled before a chat program changed it.
 * @param {Receipt} receipt
 */
async function withPlainerName(receipt) {
  for (const cabinet of plainerSpellings(receipt.cabinet ?? "")) {
    const finding = await checkReceipt({ ...receipt, cabinet });
    if (finding.verdict !== "false") return finding;
  }
  return null;
}

/** @param {string} text */
function plainerSpellings(text) {
  const spaced = text.replace(ODD_SPACES, " ").trim();
  const typed = spaced.replace(/[‘’]/g, "'").replace(/[“”„]/g, '"').replaceAll("…", "...");
  return [...new Set([text.trim(), spaced, typed, spaced.replaceAll(" ", "")])].filter((other) => other !== text);
}

/**
 * It stops at the first step that fails, because each assumes the earlier ones.
 * @param {Receipt} receipt
 */
async function checkReceipt(receipt) {
  /** @type {Finding} */
  const finding = { receipt, verdict: "true", steps: [] };
  try {
    finding.steps.push(...(await checkSeal(receipt)));
    await checkPlay(finding);
    finding.steps.push(await checkSignature(receipt));
    if (finding.steps.some((step) => step.state === "unchecked")) finding.verdict = "partial";
  } catch (error) {
    if (error instanceof Interruption) throw error;
    const { message, values } = asProblem(error);
    finding.steps.push({ state: "failed", key: message, values });
    finding.verdict = "false";
  }
  return finding;
}

/** @param {Receipt} receipt */
async function checkSeal({ secret, commitment, nonce, word, block, missed_round }) {
  if (!/^[0-9a-f]{64}$/.test(secret)) throw new Problem("false.seal", { key: "secret" });
  if ((await commitmentTo(secret)) !== commitment) throw new Problem("false.commitment");
  if (nonce < 1) throw new Problem("false.seal", { key: "nonce" });
  if (Array.from(word).length > WORD_LENGTH || /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(word)) {
    throw new Problem("false.seal", { key: "word" });
  }
  /** @type {Step[]} */
  const steps = [{ state: "passed", key: "step.commitment" }];
  const beacon = BEACON_BLOCK.exec(block);
  if (beacon) steps.push({ state: "unchecked", key: "step.beacon", values: { round: beacon[1] } });
  else if (block !== "offline") throw new Problem("false.seal", { key: "block" });
  else if (isWhole(missed_round)) steps.push({ state: "note", key: "step.missed", values: { round: missed_round } });
  return steps;
}

/** @param {Finding} finding */
async function checkPlay(finding) {
  const { receipt, steps } = finding;
  const game = GAMES.get(receipt.game);
  if (!game) {
    steps.push({ state: "unchecked", key: "step.outside" });
    return;
  }
  finding.draws = await Draws.of(receipt, game.digests);
  finding.outcome = game.outcome(finding.draws, receipt.outcome);
  compareOutcome(finding.outcome, receipt.outcome, "outcome");
  steps.push({ state: "passed", key: "step.outcome" });
  finding.bets = settledBets(game, finding.outcome, receipt.bets);
  for (const [index, { paid }] of finding.bets.entries()) {
    const found = receipt.bets[index].paid;
    if (paid !== BigInt(found))
      throw new Problem("false.paid", { number: index + 1, due: new Amount(paid), found: new Amount(found) });
  }
  steps.push({ state: "passed", key: "step.bets" });
}

/**
 * Keys that only the receipt has are ignored.
 * @param {unknown} expected @param {unknown} found @param {string} path
 */
function compareOutcome(expected, found, path) {
  if (Array.isArray(expected) && Array.isArray(found) && expected.length === found.length) {
    for (const [index, item] of expected.entries()) compareOutcome(item, found[index], `${path}[${index}]`);
  } else if (isObject(expected) && isObject(found)) {
    for (const [key, item] of Object.entries(expected)) compareOutcome(item, found[key], `${path}.${key}`);
  } else if (expected !== found) {
    throw new Problem("false.outcome", { path, expected: canonicalJson(expected), found: canonicalJson(found) });
  }
}

/** @param {Game<unknown>} game @param {unknown} outcome @param {Bet[]} bets @returns {Bet[]} */
function settledBets(game, outcome, bets) {
  const places = new Set();
  return bets.map((bet, index) => {
    const { seat, stake, paid } = bet;
    if (![seat, stake, paid].every(isWhole) || seat < 1 || stake < 1 || stake > LARGEST_AMOUNT) {
      throw new Problem("false.amount", { number: index + 1 });
    }
    const settled = { ...bet, paid: game.pays(outcome, bet) };
    const place = `${seat} ${game.place(bet)}`;
    if (places.has(place)) throw new Problem("false.twice", { seat });
    places.add(place);
    return settled;
  });
}

/** @param {Receipt} receipt @returns {Promise<Step>} */
async function checkSignature(receipt) {
  if (typeof receipt.signature !== "string") return { state: "note", key: "step.unsigned" };
  const valid = await hasValidSignature(receipt);
  if (valid === false) throw new Problem("false.signature");
  return valid ? { state: "passed", key: "step.signed" } : { state: "unchecked", key: "step.noEd25519" };
}
