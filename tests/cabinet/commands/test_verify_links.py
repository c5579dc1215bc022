"""`verify` takes links wherever people put them, and says who signed."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from cabinet.commands import main
from cabinet.house.links import link_to, unpack
from tests.support.receipts import RULES, SIGNER, as_fields, random_receipt, signed, vectors

SIGNED = signed(random_receipt(Random(1), "tower"))
FALSE = replace(SIGNED, cabinet="Another")
LINK, CODE = link_to(SIGNED, RULES["tower"], "https://fairground1-expo.example/check"), link_to(SIGNED, RULES["tower"])
OLD = vectors("receipts")[0]
OLD_LEDGER = Path(__file__).parents[1] / "house" / "ledger_version_1.sql"


@pytest.fixture
def verify(tmp_path, capsys):
    def run(*arguments, text=None):
        if text is not None:
            (tmp_path / "text").write_text(text, encoding="utf-8")
            arguments += (str(tmp_path / "text"),)
        status = main(["--data-dir", str(tmp_path), "verify", *arguments])
        return status, "".join(capsys.readouterr())

    return run


def test_links_and_codes_are_taken_as_arguments(verify):
    status, said = verify(LINK, CODE)
    assert (status, said.count('signed by key 03a1 07bf f3ce 10be for cabinet "Pier 3"')) == (0, 2)


@pytest.mark.parametrize(
    "text",
    [
        f"{LINK}\n{CODE}",
        f'Hi {{Sam}},\n\nI won 25! Is 6" tall?\n> See <{LINK}>, and [this]({LINK}).\nBye',
        json.dumps([LINK, CODE], indent=1),
        f"[{json.dumps(OLD)}]\nand also {LINK}",
        f"{CODE} came before this:\n[\n{json.dumps(OLD)}\n]\n",
    ],
    ids=["list", "letter", "array", "after JSON", "before JSON"],
)
def test_links_are_found_anywhere_in_a_text(verify, text):
    status, said = verify(text=text)
    assert (status, said.splitlines()[-1]) == (0, "2 checked: 2 true, 0 false.")


def test_a_true_link_does_not_hide_what_is_beside_it(verify):
    assert verify(text=f"Look: {LINK} and {json.dumps(as_fields(FALSE))}")[0] == 1
    assert verify(text=f"Look: {LINK} and {link_to(FALSE, RULES['tower'])}")[0] == 1
    status, said = verify(text=f"Look: {LINK}\nand {LINK[:-9]}")
    assert status == 2
    assert "cut short or damaged" in said
    assert "(line 2)" in said


def test_an_address_alone_is_explained(verify):
    status, said = verify("https://fair.example.org/check")
    assert status == 2
    assert "no receipt in it" in said


def test_an_old_receipt_holds_and_is_called_unsigned(verify):
    status, said = verify(text=json.dumps({**OLD, "ended_at": 1812283200, "cabinet": 3, "key": SIGNER.key}))
    assert status == 0
    assert ", unsigned" in said


def test_a_key_demands_its_signer(verify):
    assert verify("--key", SIGNER.key.upper(), LINK)[0] == 0
    assert verify("--key", "03a1 07bf f3ce 10be", LINK)[0] == 0
    assert verify("--key", "0" * 64, LINK)[0] == 1
    assert verify("--key", SIGNER.key, text=json.dumps({**as_fields(SIGNED), "signature": None}))[0] == 1
    assert verify("--key", "", LINK)[0] == verify("--key", "03a1", LINK)[0] == 2


def test_a_lucky_word_that_looks_like_a_code_is_only_a_word(verify):
    status, said = verify(text=json.dumps({**OLD, "word": "FAIRGROUND1-AAAA"}))
    assert (status, said.splitlines()[-1]) == (1, "1 checked: 0 true, 1 false.")


@pytest.mark.parametrize("url", ["", "https://fair.example.org/check"])
def test_history_gives_a_link_for_each_play(tmp_path, capsys, url):
    with closing(sqlite3.connect(tmp_path / "ledger.sqlite3")) as ledger:
        ledger.executescript(OLD_LEDGER.read_text(encoding="utf-8"))
    (tmp_path / "fairground.toml").write_text(f'[fairness]\nreceipt_url = "{url}"\n')
    assert main(["--data-dir", str(tmp_path), "history", "--json"]) == 0
    receipts = json.loads(capsys.readouterr().out)
    assert main(["--data-dir", str(tmp_path), "history", "--links"]) == 0
    links = capsys.readouterr().out.splitlines()
    assert {link.partition("FAIRGROUND1-")[0] for link in links} == {url and f"{url}#"}
    assert [json.loads(unpack(link, RULES))["secret"] for link in links] == [each["secret"] for each in receipts]
