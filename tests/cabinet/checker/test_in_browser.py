"""The checker, in Chromium, agrees with `verify` and treats a visitor well."""

import json
import threading
from collections import Counter
from copy import deepcopy
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from cabinet.contract.receipt import Receipt
from cabinet.house.links import link_to
from cabinet.house.receipt_reader import UnreadableError, read_receipts
from cabinet.house.seal import Seal
from cabinet.house.verdict import first_fault
from tests.support.browser import open_checker
from tests.support.receipts import (
    RULES,
    as_fields,
    duel_log,
    long_duel,
    random_receipt,
    receipt_of,
    signed,
    vectors,
)

pytestmark = pytest.mark.browser

GENERATED_PLAYS = 2000
GAMES = ["duel", "moles", "tower"]
PLAY = signed(random_receipt(Random(1), "tower"))
VERDICTS_OF = """async (texts) => {
    const verdicts = [];
    for (const text of JSON.parse(texts)) {
        verdicts.push(await checkText(text).then(([{ verdict }]) => verdict, (error) => asProblem(error) && "refused"));
    }
    return verdicts;
}"""


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    with open_checker(tmp_path_factory.mktemp("checker")) as checker:
        yield checker


@pytest.fixture
def checker(tab):
    tab.visit()
    tab.errors.clear()
    tab.requests.clear()
    yield tab
    assert tab.errors == []


def link(receipt):
    return link_to(receipt, RULES.get(receipt.game))


def verdict_of_verify(text):
    """A beacon's signature is the one thing that `verify` checks and the page does not."""
    try:
        [(receipt, _)] = read_receipts(BytesIO(text.encode()), RULES)
    except UnreadableError:
        return "refused"
    if first_fault(receipt, RULES[receipt.game]):
        return "false"
    return "true" if receipt.block.lower() == "offline" else "partial"


def agreed_verdicts(checker, texts):
    expected = [verdict_of_verify(text) for text in texts]
    found = checker.page.evaluate(VERDICTS_OF, json.dumps(texts))
    assert [each for each in zip(expected, found, texts, strict=True) if each[0] != each[1]] == []
    return Counter(found)


def places_in(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if key != "game":
            yield value, key
        if isinstance(item, dict | list):
            yield from places_in(item)


def tampered(fields, random):
    """Change, drop or repeat one value, wherever it is."""
    fields = deepcopy(fields)
    holder, key = random.choice(list(places_in(random.choice([fields, fields["bets"] or fields]))))
    old = holder[key]
    values = [None, True, 0, -1, 1.5, 2**53 + 1, 2**70, "", "moon", "climb", "10+", "brisk", "constructor", [], {}]
    if type(old) is int:
        values += [old + 1, old - 1, float(old)] * 8
    elif type(old) is str:
        values += [old.upper(), old[::-1], old[:-1] + "0"] * 4
    if random.random() < 0.1:
        del holder[key]
    elif isinstance(holder, list) and random.random() < 0.3:
        holder.append(old)
    else:
        holder[key] = random.choice(values)
    return fields


def test_it_agrees_with_verify_on_the_vectors_and_their_links(checker):
    for name, verdicts in (("receipts", {"true", "partial"}), ("false_receipts", {"false"})):
        texts = [text for each in vectors(name) for text in (json.dumps(each), link(msgspec.convert(each, Receipt)))]
        assert agreed_verdicts(checker, texts).keys() == verdicts


def test_it_agrees_with_verify_on_generated_plays_their_links_and_tampered_copies(checker):
    random = Random(7)
    receipts = [long_duel(random), *(random_receipt(random) for _ in range(GENERATED_PLAYS))]
    plays = [as_fields(receipt) for receipt in receipts]
    assert agreed_verdicts(checker, [*map(json.dumps, plays), *map(link, receipts)]).keys() == {"true"}
    # Without its signature, only the rules can find a copy out.
    copies = [tampered(copy, random) for play in plays for copy in (play, {**play, "signature": None})]
    verdicts = agreed_verdicts(checker, [json.dumps(copy) for copy in copies])
    assert verdicts["false"] > GENERATED_PLAYS
    assert verdicts.keys() == {"true", "false", "refused"}


@pytest.mark.parametrize("game", GAMES)
def test_a_play_true_or_false_fits_a_small_phone_in_every_language(checker, game):
    true = signed(long_duel(Random(3)) if game == "duel" else random_receipt(Random(4), game), "W" * 40)
    false = replace(true, bets=[{**true.bets[0], "paid": 1}, *true.bets[1:]])
    for receipt, verdict in ((true, "true"), (false, "false")):
        assert checker.open(link(receipt)) == verdict
        headings = set()
        for language in ("fr", "es", "de", "en"):
            checker.page.select_option("#language", language)
            checker.unfold()
            checker.page.locator("code.json").wait_for()
            headings.add(checker.page.get_by_role("status").get_by_role("heading").inner_text())
            assert checker.page.evaluate("document.documentElement.scrollWidth") == 320
            assert "undefined" not in checker.text
        assert len(headings) == 4
    assert "but the receipt says 0.01" in checker.text
    assert {url.partition("#")[0] for url in checker.requests} == {checker.file.as_uri()}


def test_a_screen_reader_hears_the_verdict_then_the_play_then_the_working(checker):
    checker.open(link(PLAY))
    heard = checker.page.locator("main").aria_snapshot()
    roll = f"Pull 1: the roll was {PLAY.outcome['rolls'][0]} against a risk of 40"
    places = [heard.index(words) for words in ("status", "This receipt holds", roll, "Passed. The secret hashes")]
    assert places == sorted(places)


def test_what_was_not_checked_is_named_and_never_called_true(checker):
    seal = Seal(game="duel", secret="ab" * 32, nonce=1, block=f"drand:5:{'ab' * 48}")
    assert checker.open(link(signed(receipt_of(seal, duel_log(Random(1), seal, [1]))))) == "partial"
    assert "cannot check the signature of drand beacon 5" in checker.text
    outside = signed(replace(PLAY, game="dice", outcome={"face": 4, "spin": 0.25, "🍀": 1, "\uff01": [True, None]}))
    assert checker.open(link(outside)) == "partial"
    assert "does not know this game" in checker.text
    assert checker.open(link(replace(outside, outcome={"face": 5}))) == "false"


def test_a_browser_without_ed25519_says_so(checker):
    checker.page.evaluate("crypto.subtle.verify = () => Promise.reject(new DOMException('', 'NotSupportedError')); 0")
    assert checker.paste(link(PLAY)) == "partial"
    assert "cannot check an Ed25519 signature" in checker.text


def test_plain_http_says_why_it_cannot_check_and_what_to_do(checker):
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=checker.file.parent)
    ) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        checker.visit(f"http://fair.test:{host.server_port}/{checker.file.name}", link(PLAY))
        host.shutdown()
    assert checker.verdict() == "refused"
    assert "over https" in checker.text


def test_the_json_that_the_page_shows_holds_when_it_is_copied(checker):
    checker.open(link(signed(PLAY, "Two  spaces")))
    checker.unfold()
    assert verdict_of_verify(checker.page.locator("code.json").inner_text()) == "true"


def test_a_word_and_a_name_stay_text(checker):
    seal = Seal(game="duel", secret="ab" * 32, nonce=1, word="<img src=x>{nonce}")
    assert checker.open(link(signed(receipt_of(seal, []), "</script><h1>Hi\u202e"))) == "true"
    assert "<img src=x>{nonce}" in checker.text
    assert "</script><h1>Hi\\u202e" in checker.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (link(PLAY)[:-7], "cut short or damaged"),
        ("FAIRGROUND1-" + "A" * 500_000, "too large"),
        (link(replace(PLAY, word="a" * 2**21)), "too large"),
        ("FAIRGROUND2-AAAA", "newer"),
        ("hello", "no receipt"),
    ],
    ids=["cut", "long", "long once unpacked", "newer", "other"],
)
def test_a_bad_link_is_refused_with_its_cause(checker, text, cause):
    assert checker.open(text) == "refused"
    assert cause in checker.text


def test_a_verdict_goes_with_its_receipt(checker):
    assert checker.open(link(PLAY)) == "true"
    checker.page.get_by_role("textbox").press("x")
    assert "holds" not in checker.text
    assert "#" not in checker.page.evaluate("location.href")
    assert checker.paste(f"Look, {{Sam}}, at <https://fair.example/#{link(PLAY)}>!") == "true"
    checker.page.evaluate("(code) => { location.hash = code; }", link(replace(PLAY, cabinet="Another")))
    checker.page.locator("[data-verdict=false]").wait_for()
    checker.page.go_back()
    checker.page.locator("[data-verdict]").wait_for(state="detached")


def test_a_receipt_from_a_chat_is_read_but_a_repeated_key_is_not(checker):
    text = json.dumps(vectors("receipts")[0], indent=1)
    assert (
        checker.paste("```JSON\n> " + text.replace("\n", "\n>\u00a0").replace('"duel"', "“duel”") + "\n```") == "true"
    )
    assert "unsigned" in checker.page.get_by_role("status").inner_text()
    assert checker.paste(text.replace('"paid": 0', '"paid": 9, "paid": 0')) == "refused"


def test_a_stray_space_in_a_signed_field_changes_nothing(checker):
    fields = as_fields(PLAY)
    spaced = {name: f"{fields[name]} " for name in ("signature", "key", "ended_at", "cabinet")}
    assert checker.paste(json.dumps(fields | spaced)) == "true"
    assert checker.paste(json.dumps(fields | spaced | {"cabinet": "Pier 4 "})) == "false"


def test_a_chosen_or_dropped_file_is_checked_and_false_receipts_come_first(checker, tmp_path):
    file = tmp_path / "plays.json"
    file.write_text(json.dumps([as_fields(PLAY), vectors("false_receipts")[0]]), encoding="utf-16")
    checker.page.set_input_files("#file", file)
    assert checker.verdict() == "false"
    assert "True: 1. False: 1." in checker.text
    assert "false" in checker.page.locator("summary").first.inner_text()
    make = "(text) => { const data = new DataTransfer(); data.items.add(new File([text], 'a.txt')); return data; }"
    checker.page.dispatch_event("main", "drop", {"dataTransfer": checker.page.evaluate_handle(make, link(PLAY))})
    assert checker.verdict() == "true"
