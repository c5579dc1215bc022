"""How the game looks and sounds, and which of its frames are pictured and timed."""

from cabinet.presentation import Presentation
from fairground_dice.hud import THEME, free_area, hud
from fairground_dice.sound import DiceSound
from fairground_dice.view import DiceView, Phase
from fairground_dice.world import DiceEmblem, DiceWorld

PRESENTATION: Presentation[DiceView] = Presentation(
    theme=THEME,
    hud=hud,
    free_area=free_area,
    world=DiceWorld,
    emblem=DiceEmblem,
    sound=DiceSound,
    moments={
        "bet": lambda view: view.phase is Phase.BET and view.elapsed_ms > 700,
        "roll": lambda view: view.phase is Phase.ROLL and view.elapsed_ms > 500,
        "win": lambda view: view.paid > 0 and view.elapsed_ms > 450,
    },
    busy=lambda view: view.phase is Phase.ROLL,
)
