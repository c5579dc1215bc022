"""What the speeds, the creatures and the holes are called in the current language."""

from cabinet.language import marked, tr, tr_plural
from games.moles.rules import POINTS, Kind, Speed

SPEEDS = {Speed.STEADY: marked("Steady"), Speed.BRISK: marked("Brisk"), Speed.FRANTIC: marked("Frantic")}
CREATURES = {
    Kind.MOLE: marked("Mole"),
    Kind.GOLDEN: marked("Golden mole"),
    Kind.BOMB: marked("Bomb"),
    Kind.SKULL: marked("Skull"),
}
HOLES = (
    *(marked("top left"), marked("top"), marked("top right")),
    *(marked("left", context="hole"), marked("centre"), marked("right", context="hole")),
    *(marked("bottom left"), marked("bottom"), marked("bottom right")),
)


def speed_name(speed: Speed) -> str:
    return tr(SPEEDS[speed])


def creature_name(kind: Kind) -> str:
    return tr(CREATURES[kind])


def hole_name(hole: int) -> str:
    return tr(HOLES[hole])


def effect_text(kind: Kind) -> str:
    """Says what hitting the creature does."""
    if kind in POINTS:
        return tr_plural("{count} point", "{count} points", POINTS[kind])
    return tr("Halves winnings") if kind is Kind.BOMB else tr("Lose it all")
