"""The initials for the high-score tables, and the rude ones that are refused."""

import unicodedata

LENGTH = 3
KEY_ROWS = ("ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ-")
LETTERS = frozenset("".join(KEY_ROWS))

_RUDE = """
    ANL ARS ASS AZZ BCH CNT COC COK COQ COX CUM CUN DCK DIC DIK DIX DYK FAG FAP FCK FGT FKU FU FUC FUK FUQ FUX HOE
    HOR JAP JIZ JYZ KIK KKK KNT KOC KOK KUM KYK KYS NAZ NGA NGR NIG NZI PIS PNS POO SEX SHT SLT SOB SPK STD SUC SUK
    TIT TWT VAG WNK WOG WOP WTF XXX
"""
RUDE = frozenset(_RUDE.split())


def letters_in(text: str) -> str:
    """Return capitals without accents. Digits are dropped, because they could spell rude words past the filter."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", text).upper() if letter in LETTERS)


def is_rude(initials: str) -> bool:
    return initials.replace("-", "") in RUDE
