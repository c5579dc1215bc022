"""How Collapse Factor looks and sounds, and the moments of it that are pictured and timed."""

from collections.abc import Callable

from cabinet.presentation import Presentation
from games.tower.guide import GUIDE
from games.tower.hud import free_area, hud
from games.tower.hud.theme import THEME, WIN_STYLE
from games.tower.sound import Sound
from games.tower.view import Phase, TowerView
from games.tower.view.climber import Climb
from games.tower.world.emblem import TowerEmblem
from games.tower.world.scene import TowerWorld


def _during(phase: Phase, progress: float, pulls: int = 0) -> Callable[[TowerView], bool]:
    return lambda view: view.phase is phase and view.progress >= progress and view.pulls >= pulls


def _split_hold(view: TowerView) -> bool:
    """Says whether some seats have chosen in this hold and others have not."""
    return view.choosing and view.pulls >= 2 and any(climber.climb is Climb.RIDING for climber in view.climbers)


MOMENTS: dict[str, Callable[[TowerView], bool]] = {
    "build": _during(Phase.BUILD, 0.65),
    "stake": lambda view: view.phase is Phase.STAKE and view.player.armed and view.elapsed_ms > 650,
    "pull": _during(Phase.PULL, 0.42, pulls=2),
    "place": _during(Phase.PULL, 0.75, pulls=2),
    "hold": _during(Phase.HOLD, 0.1, pulls=3),
    "cash-out": _during(Phase.CASH_OUT, 0.4),
    "tumble": _during(Phase.TUMBLE, 0.42),
    "record": lambda view: view.phase is Phase.RECORD and view.elapsed_ms > 1000,
}

PRESENTATION = Presentation(
    theme=THEME,
    guide=GUIDE,
    hud=hud,
    free_area=free_area,
    world=TowerWorld,
    emblem=TowerEmblem,
    sound=Sound,
    win_style=WIN_STYLE,
    moments=MOMENTS,
    shared_moments={
        "stake": lambda view: view.phase is Phase.STAKE and view.ready_left_ms is not None,
        "pull": _during(Phase.PULL, 0.42, pulls=1),
        "hold": _split_hold,
        **{name: MOMENTS[name] for name in ("cash-out", "tumble", "record")},
    },
    busy=lambda view: view.phase in (Phase.PULL, Phase.TUMBLE),
)
