"""How Whack-A-Mole looks and sounds, and the moments that show it best."""

from collections.abc import Callable

from cabinet.contract.table import READY_WAIT_MS
from cabinet.presentation import Presentation
from cabinet.ui.win_style import WinStyle
from games.moles.guide import GUIDE
from games.moles.hud import areas_for, free_area, hud
from games.moles.hud.theme import THEME
from games.moles.rules import POINTS
from games.moles.sound import Sound
from games.moles.sound.by_ear import BY_EAR
from games.moles.view import CLOCK_RUNS, MoleView, Phase
from games.moles.world.emblem import MoleEmblem
from games.moles.world.scene import MoleWorld

D_TO_C = -2
READY_SHOWS_MS = 400
FULLY_UP_MS = 200
STARS_OUT_MS = 180


def _reached(phase: Phase, ms: float) -> Callable[[MoleView], bool]:
    return lambda view: view.phase is phase and view.elapsed_ms >= ms


def _mole_up(phase: Phase) -> Callable[[MoleView], bool]:
    def holds(view: MoleView) -> bool:
        fully_up = (target := view.target) is not None and target.kind in POINTS and target.age_ms >= FULLY_UP_MS
        return fully_up and _reached(phase, 900)(view)

    return holds


def _bonked(view: MoleView) -> bool:
    return any(
        seen.gain > 0 and STARS_OUT_MS <= (seen.since_struck_ms or 0) < 2 * STARS_OUT_MS for seen in view.creatures
    )


def _one_is_ready(view: MoleView) -> bool:
    return view.phase is Phase.CHOOSE and (view.ready_left_ms or READY_WAIT_MS) <= READY_WAIT_MS - READY_SHOWS_MS


ROUND_MOMENTS = {
    "price": _reached(Phase.PRICE, 700),
    "count-in": _reached(Phase.COUNT_IN, 280),
    "frenzy": _mole_up(Phase.FRENZY),
    "bonk": _bonked,
    "rush": _mole_up(Phase.RUSH),
    "wind-down": _reached(Phase.WIND_DOWN, 700),
    "published": _reached(Phase.PUBLISHED, 1000),
}

PRESENTATION = Presentation(
    theme=THEME,
    guide=GUIDE,
    hud=hud,
    free_area=free_area,
    record_area=lambda view, layout: areas_for(view, layout).record,
    world=MoleWorld,
    emblem=MoleEmblem,
    sound=Sound,
    moments={"choose": _reached(Phase.CHOOSE, 1000), **ROUND_MOMENTS},
    busy=lambda view: view.phase in CLOCK_RUNS,
    by_ear=BY_EAR,
    win_style=WinStyle(semitones=D_TO_C),
    shared_moments={"choose": _one_is_ready, **ROUND_MOMENTS},
)
