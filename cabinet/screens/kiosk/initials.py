"""The initials for the high-score tables, and the rude ones that are refused."""

import unicodedata
from collections.abc import Collection

from cabinet.language import Language, marked, speaking, tr

LENGTH = 3
KEY_ROWS = ("ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ-")
LETTERS = frozenset("".join(KEY_ROWS))

_RUDE_IN_ENGLISH = """
    ANL ARS ASS AZZ BCH CNT COC COK COQ COX CUM CUN DCK DIC DIK DIX DYK FAG FAP FCK FGT FKU FU FUC FUK FUQ FUX HOE
    HOR JAP JIZ JYZ KIK KKK KNT KOC KOK KUM KYK KYS NAZ NGA NGR NIG NZI PIS PNS POO SEX SHT SLT SOB SPK STD SUC SUK
    TIT TWT VAG WNK WOG WOP WTF XXX
"""
RUDE = frozenset(_RUDE_IN_ENGLISH.split())
# Translators: list the initials that are rude in your language, with spaces between them. English ones always count.
RUDE_HERE = marked("XXX", context="rude initials")
"""Each catalogue has its own list, because a rude word in one language may be somebody's name in another."""


def letters_in(text: str) -> str:
    """Return capitals without accents. Digits are dropped, because they could spell rude words past the filter."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", text).upper() if letter in LETTERS)


def is_rude(initials: str, banned: Collection[str] = (), languages: Collection[Language] = ()) -> bool:
    """`banned` is the exhibitor's own list. English counts everywhere, because its rude words travel."""
    letters = initials.replace("-", "")
    return letters in banned or letters in RUDE or any(letters in _rude_in(language) for language in languages)


def _rude_in(language: Language) -> set[str]:
    with speaking(language):
        return set(map(letters_in, tr(RUDE_HERE).split()))
