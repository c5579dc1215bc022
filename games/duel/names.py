"""What the faces and the blows are called in the current language."""

from cabinet.language import marked, tr
from games.duel.rules import MOON, SUN, Blow, Face

FACE_NAMES = {SUN: marked("SUN"), MOON: marked("MOON")}
BLOW_NAMES = {Blow.GRAZE: marked("Graze"), Blow.HIT: marked("Hit", context="blow"), Blow.SWEEP: marked("Sweep")}


def face_name(face: Face) -> str:
    return tr(FACE_NAMES[face])


def blow_name(blow: Blow) -> str:
    return tr(BLOW_NAMES[blow])
