"""What attract mode shows between the games: the title, how to play, and the high scores."""

from abc import abstractmethod
from collections.abc import Sequence

from cabinet.gfx.layout import Layout, Rect
from cabinet.screens.kiosk.attract_screen import BOOTH_TURN_MS, AttractScreen
from cabinet.screens.kiosk.scores import Scoreboard, Span
from cabinet.screens.kiosk.signs import board, how_to_play, invitation
from cabinet.screens.screen import Navigator
from cabinet.screens.services import PlayerServices
from cabinet.screens.world_handle import WorldSource
from cabinet.ui.theme import blended, faded
from cabinet.ui.widgets import LEFT, Group, Label, Panel, Surroundings, Widget

GAP = 12
CARD_MS = 12_000
SPAN_MS = 8000
PITCH_WIDTH, PITCH_HEIGHT = 470, 96
PITCH_TITLE_SIZE, PITCH_SIZE = 30, 19


class Card(AttractScreen):
    length_ms: float = CARD_MS

    @property
    def over(self) -> bool:
        return self.age_ms >= self.length_ms

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        room, foot = surroundings.layout.safe.rows(None, invitation.HEIGHT, gap=GAP)
        plaque, admission = self._plaque(foot, surroundings.layout), self._services.admission
        call = invitation.invitation(plaque, admission, surroundings.keys, self._motion_ms)
        return [*self._content(room, surroundings), call]

    @abstractmethod
    def _content(self, room: Rect, surroundings: Surroundings) -> Sequence[Widget]: ...

    def _plaque(self, foot: Rect, layout: Layout) -> Rect:
        return foot.place(invitation.WIDTH, invitation.HEIGHT)


class TitleCard(Card):
    backdrop = 1.0

    def __init__(self, navigator: Navigator, services: PlayerServices, loader: WorldSource | None) -> None:
        super().__init__(navigator, services, loader)
        self.length_ms = max(CARD_MS, BOOTH_TURN_MS * len(self.view.booths))

    def _content(self, room: Rect, surroundings: Surroundings) -> Sequence[Widget]:
        booth = self.view.booths[self.view.chosen]
        card, color = _title_rects(surroundings.layout)[0], booth.theme.accent
        title, pitch = card.inset(22, 12).rows(None, 30)
        words = (
            Label(title, booth.title, PITCH_TITLE_SIZE, color, LEFT, font=booth.theme.bold),
            Label(pitch, booth.pitch, PITCH_SIZE, align=LEFT),
        )
        return [
            Panel(card, faded(color, 0.25), blur=18),
            Panel(card, blended(self.theme.panel, color, 0.13), faded(color, 0.8), self.theme.panel, radius=20),
            Group(words, id=booth.game, spoken=""),
        ]

    def _plaque(self, foot: Rect, layout: Layout) -> Rect:
        return _title_rects(layout)[1]


def _title_rects(layout: Layout) -> list[Rect]:
    """Return the rectangles for the chosen game's description and for the invitation."""
    if layout.tall:
        both = layout.safe.place(invitation.WIDTH, PITCH_HEIGHT + 2 * GAP + invitation.HEIGHT, down=1).moved(dy=-GAP)
        return both.rows(PITCH_HEIGHT, None, gap=2 * GAP)
    width = min(layout.safe.w, PITCH_WIDTH + GAP + invitation.WIDTH)
    return layout.safe.place(width, invitation.HEIGHT, down=1).columns(PITCH_WIDTH, None, gap=GAP)


class HowToPlayCard(Card):
    def _content(self, room: Rect, surroundings: Surroundings) -> Sequence[Widget]:
        area = board.area_for(*(how_to_play.TALL_SIZE if surroundings.layout.tall else how_to_play.SIZE), room)
        return [
            board.board(area, "HOW TO PLAY", self._motion_ms),
            how_to_play.how_to_play(board.inside(area), surroundings.keys, self._services.party.allowed_seats),
        ]


class ScoresCard(Card):
    length_ms = SPAN_MS * len(Span)

    def __init__(self, navigator: Navigator, services: PlayerServices, loader: WorldSource | None) -> None:
        super().__init__(navigator, services, loader)
        self._scoreboard = Scoreboard(services)

    def _content(self, room: Rect, surroundings: Surroundings) -> Sequence[Widget]:
        span = Span.TODAY if self.age_ms < SPAN_MS else Span.ALL_TIME
        return self._scoreboard.widgets(room, span, surroundings.layout, self._motion_ms)
