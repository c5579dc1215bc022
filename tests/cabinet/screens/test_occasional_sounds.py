"""The sounds that only a kiosk, a full card, a huge win or the operator's sound test brings."""

import pytest

from cabinet.screens.card.sound import FINALE
from cabinet.screens.celebration.sounds import FIREWORK
from cabinet.screens.kiosk.sound import CLIPS
from cabinet.screens.operator.tones import CHIMES, OCTAVES
from tests.support.listening import faults

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("clip", [*CLIPS, FINALE, FIREWORK, CHIMES, OCTAVES], ids=lambda clip: clip.name)
def test_the_clip_is_clean(clip):
    assert faults(clip) == []
