"""Every catalogue matches the source. `make catalogues` brings them up to date."""

from collections import defaultdict
from pathlib import Path

import pytest

from cabinet.language import catalogues
from cabinet.language.loading import TRANSLATED
from cabinet.testing.languages import catalogue_faults

ROOT = Path(__file__).parents[3]
FOLDERS = sorted(
    path.relative_to(ROOT) for package in ("cabinet", "games") for path in (ROOT / package).rglob("locale")
)


@pytest.mark.parametrize("folder", FOLDERS, ids=str)
def test_catalogues_are_complete_and_keep_their_placeholders(folder):
    assert [fault for code in TRANSLATED for fault in catalogue_faults(ROOT / folder, code)] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_message_has_one_translation_unless_it_is_given_a_context(code):
    wordings = defaultdict(set)
    for folder in FOLDERS:
        for key, translation in catalogues.read_packaged(ROOT / folder / f"{code}.po").translations.items():
            wordings[key].add(translation.forms)
    assert {key: forms for key, forms in wordings.items() if len(forms) > 1} == {}
