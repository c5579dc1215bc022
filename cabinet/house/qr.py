"""The QR code of a receipt's link."""

import segno

MASK = 2
"""Most of a receipt is random, so any mask does. Trying all eight takes long enough to drop a frame."""


def qr_code(link: str) -> segno.QRCode:
    """Raises `segno.DataOverflowError` if the link is too long, as only an outside game's can be."""
    address, mark, code = link.rpartition("#")
    # As a segment of its own, the code takes 5.5 bits for each character instead of 8.
    segments = [address + mark, code] if mark else code
    return segno.make_qr(segments, error="M", mask=MASK)  # type: ignore[arg-type]
