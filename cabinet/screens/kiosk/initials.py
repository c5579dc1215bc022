"""The initials for the high-score tables, and the rude ones that are refused."""

import unicodedata
from collections.abc import Collection

LENGTH = 3
KEY_ROWS = ("ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ-")
LETTERS = frozenset("".join(KEY_ROWS))

_RUDE_IN_ENGLISH = """
    ANL ARS ASS AZZ BCH CNT COC COK COQ COX CUM CUN DCK DIC DIK DIX DYK FAG FAP FCK FGT FKU FU FUC FUK FUQ FUX HOE
    HOR JAP JIZ JYZ KIK KKK KNT KOC KOK KUM KYK KYS NAZ NGA NGR NIG NZI PIS PNS POO SEX SHT SLT SOB SPK STD SUC SUK
    TIT TWT VAG WNK WOG WOP WTF XXX
"""
RUDE = {"en": frozenset(_RUDE_IN_ENGLISH.split())}
"""Each language has its own list, because a rude word in one may be somebody's name in another."""


def letters_in(text: str) -> str:
    """Return capitals without accents. Digits are dropped, because they could spell rude words past the filter."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", text).upper() if letter in LETTERS)


def is_rude(initials: str, banned: Collection[str] = (), languages: Collection[str] = ()) -> bool:
    """`banned` is the exhibitor's own list. English counts everywhere, because its rude words travel."""
    letters = initials.replace("-", "")
    return letters in banned or any(letters in RUDE.get(language, ()) for language in ("en", *languages))
