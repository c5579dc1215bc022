"""How Coin Duel looks and sounds, put together for the cabinet."""

from cabinet.presentation import Presentation
from games.duel import view as shown
from games.duel.hud import hud
from games.duel.hud.areas import free_area
from games.duel.hud.theme import THEME
from games.duel.rules import Blow
from games.duel.sound import Sound
from games.duel.view import DuelView, Phase
from games.duel.world.emblem import TurningCoin
from games.duel.world.scene import DuelWorld


def _into(view: DuelView, phase: Phase, ms: float) -> bool:
    return view.phase is phase and view.elapsed_ms >= ms


def _opposed(view: DuelView) -> bool:
    return len({wager.face for wager in view.wagers}) > 1


PRESENTATION: Presentation[DuelView] = Presentation(
    theme=THEME,
    hud=hud,
    free_area=free_area,
    world=DuelWorld,
    emblem=TurningCoin,
    sound=Sound,
    moments={
        "lobby": lambda view: _into(view, Phase.LOBBY, 1100),
        "bet": lambda view: _into(view, Phase.BET, 1000) and view.round > 3,
        "toss": lambda view: _into(view, Phase.TOSS, shown.FIRE_MS[-1] + 110) and view.round > 1,
        "settle": lambda view: view.holding_breath and view.counted_ms >= shown.HELD_BREATH_MS / 2,
        "strike": lambda view: _into(view, Phase.STRIKE, shown.LAND_MS + 230) and view.blow is not Blow.GRAZE,
        "review": lambda view: _into(view, Phase.REVIEW, 900) and view.round > 4,
        "knockout": lambda view: _into(view, Phase.KNOCKOUT, shown.ENDING_MS + 1200),
    },
    shared_moments={
        "lobby": lambda view: _into(view, Phase.LOBBY, 1100) and view.ready_left_ms is not None,
        "bet": lambda view: view.phase is Phase.BET and bool(view.wagers) and view.round > 2,
        "toss": lambda view: _into(view, Phase.TOSS, shown.FIRE_MS[-1] + 110) and view.round > 1,
        "settle": lambda view: view.holding_breath and view.counted_ms >= shown.HELD_BREATH_MS / 2,
        "strike": lambda view: _into(view, Phase.STRIKE, shown.LAND_MS + 230) and _opposed(view),
        "review": lambda view: view.phase is Phase.REVIEW and view.ready_left_ms is not None and view.round > 2,
        "knockout": lambda view: _into(view, Phase.KNOCKOUT, shown.ENDING_MS + 1200),
    },
    busy=lambda view: view.phase in shown.ANIMATED,
)
