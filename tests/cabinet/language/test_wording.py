"""Each language's own numbers and plurals, and an exhibitor's catalogues."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from fractions import Fraction
from importlib import import_module
from threading import Barrier

import pytest

from cabinet.access.pronounce import pronounced
from cabinet.commands import main
from cabinet.contract.money import amount_text, chip_text, short_percent_text, shortfall_text
from cabinet.contract.seat import names
from cabinet.language import date_text, load_language, speaking, tr, tr_plural
from cabinet.language.loading import add_package
from cabinet.screens.keyboard import letter_rows
from cabinet.screens.kiosk.initials import is_rude
from cabinet.testing.languages import catalogue_faults

HELP = 'msgid "Help"\nmsgstr "À l’aide"\n'


def own(folder, text, code="fr", encoding="utf-8"):
    (folder / f"{code}.po").write_bytes(text.encode(encoding))
    return load_language(code, folder)


def coins(count):
    return tr_plural("{count} coin", "{count} coins", count)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "−1,048.75|1,000|98.5%|Heart and Star|3 May 2027|0 coins|1 coin"),
        ("fr", "−1 048,75|1 000|98,5 %|Cœur et Étoile|3 mai 2027|0 pièce|1 pièce"),
        ("es", "−1.048,75|1.000|98,5 %|Corazón y Estrella|3 may 2027|0 monedas|1 moneda"),
        ("de", "−1.048,75|1.000|98,5 %|Herz und Stern|3. Mai 2027|0 Münzen|1 Münze"),
    ],
)
def test_each_language_has_its_own_numbers_lists_dates_and_plurals(code, expected):
    with speaking(load_language(code)):
        amounts = amount_text(-104875), chip_text(100000), short_percent_text(Fraction(985, 1000))
        texts = *amounts, names((1, 3)), date_text(date(2027, 5, 3)), coins(0), coins(1)
    assert " ".join("|".join(texts).split()) == expected


def test_a_refusal_stays_english_for_the_log_until_it_is_shown():
    with speaking(load_language("de")):
        refusal = shortfall_text(250000, 1050)
        assert refusal == "Not enough credits: that costs 2,500.00 and your wallet holds 10.50."
        assert tr(refusal) == "Nicht genug Credits: Das kostet 2.500,00, und dein Guthaben beträgt 10,50."


def test_two_requests_can_be_in_two_languages_at_once():
    both_inside = Barrier(2)

    def render(language):
        with speaking(language):
            both_inside.wait(10)
            return tr("Help")

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(render, [load_language("fr"), load_language("de")])) == ["Aide", "Hilfe"]


def test_the_voice_the_keyboard_and_the_rude_initials_follow_the_language():
    with speaking(french := load_language("fr")):
        assert pronounced(f"ÉTOILE {amount_text(100000)} · 1,95× · 2/3") == "étoile 1000, 1,95 fois, 2 sur 3"
        assert set("éèàçùœ") < set("".join(letter_rows()))
    assert (is_rude("CON"), is_rude("CON", languages=[french])) == (False, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_exhibitor_rewords_one_entry_in_any_editor(tmp_path, encoding):
    with speaking(language := own(tmp_path, HELP.replace("\n", "\r\n"), encoding=encoding)):
        assert (tr("Help"), tr("Wallet"), language.problems) == ("À l’aide", "Solde", ())


def test_an_exhibitor_rewords_english_and_adds_a_language_with_its_own_plurals(tmp_path):
    with speaking(own(tmp_path, 'msgid "Wallet"\nmsgstr "Points"', "en")):
        assert tr("Wallet") == "Points"
    forms = "".join(f'msgstr[{n}] "{{count}} {word}"\n' for n, word in enumerate(("moneta", "monety", "monet")))
    with speaking(polish := own(tmp_path, f'msgid "{{count}} coin"\nmsgid_plural "{{count}} coins"\n{forms}', "pl")):
        assert [polish.name, *map(coins, (1, 3, 5)), tr("Help")] == [
            "Polski",
            "1 moneta",
            "3 monety",
            "5 monet",
            "Help",
        ]


@pytest.mark.parametrize(
    "wording",
    [
        '"Jeton"',
        '"{montant}"',
        '"{amount.__class__}"',
        '"{amount:999999999}"',
        '"{amount}{"',
        '"{amount}{}"',
        '"{amount}',
    ],
)
def test_a_broken_entry_falls_back_to_ours_and_is_named(tmp_path, wording):
    with speaking(language := own(tmp_path, f'msgid "Chip: {{amount}}"\nmsgstr {wording}\n{HELP}')):
        assert (tr("Chip: {amount}", amount=25), tr("Help")) == ("Jeton\u00a0: 25", "À l’aide")
    (problem,) = language.problems
    assert problem.startswith((f"{tmp_path / 'fr.po'}, line 1:", f"{tmp_path / 'fr.po'}, line 2:"))


@pytest.mark.parametrize("rule", ["n", "1 / 0", "__import__('os')"])
def test_a_file_with_a_broken_plural_rule_is_left_out(tmp_path, rule):
    language = own(tmp_path, f'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural={rule};\\n"\n\n{HELP}')
    with speaking(language):
        assert (coins(7), tr("Help"), len(language.problems)) == ("7 pièces", "Aide", 1)


@pytest.mark.slow
def test_a_template_is_filled_in_and_doctor_names_what_is_wrong(tmp_path):
    assert main(["catalogue", "fr", "--data-dir", str(tmp_path)]) == 0
    template = (tmp_path / "fr.po").read_text("utf-8")
    assert '#. Now: Aide\nmsgid "Help"\nmsgstr ""' in template
    edited = template.replace('msgid "Chip: {amount}"\nmsgstr ""', 'msgid "Chip: {amount}"\nmsgstr "{x}"')
    own(tmp_path, f'{edited}\nmsgid "Hlep"\nmsgstr "Aide"\n')
    assert main(["catalogue", "fr", "--data-dir", str(tmp_path)]) != 0
    (tmp_path / "fairground.toml").write_text('[kiosk]\ntitle = "Łódź 祭"\n[show]\nlanguages = ["fr", "it"]', "utf-8")
    doctor = [sys.executable, "-m", "cabinet", "doctor", "--json", "--data-dir", tmp_path]
    problems = "\n".join(json.loads(subprocess.run(doctor, capture_output=True, check=False).stdout)["problems"])
    for named in ("cannot use the placeholder {x}", "'Hlep'", "question marks: 祭.", "Put it.po beside"):
        assert named in problems


def test_odds_never_loads_babel():
    script = "import sys; from cabinet.commands import main; main(['odds']); sys.exit('babel' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=False).returncode == 0


def test_an_outside_game_makes_and_brings_its_own_catalogue(tmp_path, monkeypatch):
    (tmp_path / "hoopla" / "locale").mkdir(parents=True)
    (tmp_path / "hoopla" / "__init__.py").write_text('from cabinet.language import marked\nTITLE = marked("Hoopla")')
    assert main(["catalogue", "--update", str(tmp_path / "hoopla"), "fr"]) == 0
    catalogue = tmp_path / "hoopla" / "locale" / "fr.po"
    assert catalogue_faults(catalogue.parent, "fr") == [f"{catalogue} lacks 'Hoopla'"]
    filled = catalogue.read_text("utf-8").replace('"Hoopla"\nmsgstr ""', '"Hoopla"\nmsgstr "Anneaux"')
    catalogue.write_text(filled + HELP, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("cabinet.language.loading.packages", ["cabinet"])
    title = import_module("hoopla").TITLE
    add_package("hoopla")
    with speaking(load_language("fr")):
        assert (tr(title), tr("Help")) == ("Anneaux", "Aide")
