"""Three letters for the high-score tables, and which of them a family show cannot have."""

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
    """Capitals without their accents. Digits are left out, since they would spell what letters may not."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", text).upper() if letter in LETTERS)


def is_rude(initials: str) -> bool:
    return initials.replace("-", "") in RUDE
