"""What attract mode shows between the games: the title, how to play, the day's figures and the exhibitor's own."""

import math
from abc import abstractmethod
from collections.abc import Sequence

from cabinet.contract.house import Refusal
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import tr
from cabinet.screens.kiosk.attract_screen import BOOTH_TURN_MS, AttractScreen
from cabinet.screens.kiosk.scores import Scoreboard, Span
from cabinet.screens.kiosk.signs import board, day_plot, how_to_play, invitation, prize, sponsor
from cabinet.screens.screen import Navigator
from cabinet.screens.services import PlayerServices
from cabinet.screens.world_handle import WorldSource
from cabinet.ui.photo import Picture
from cabinet.ui.theme import blended, faded
from cabinet.ui.widgets import LEFT, Group, Label, Panel, Surroundings, Widget

GAP = 12
CARD_MS = 12_000
SPAN_MS = 8000
PICTURE_MS, PLOT_DRAWN_MS = 8000, 6000
SPONSOR_SIZE = (760, 440)
PITCH_WIDTH, PITCH_HEIGHT = 470, 96
PITCH_TITLE_SIZE, PITCH_SIZE = 30, 19


class AttractCard(AttractScreen):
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


class TitleCard(AttractCard):
    backdrop = 1.0

    def __init__(self, navigator: Navigator, services: PlayerServices, loader: WorldSource | None) -> None:
        super().__init__(navigator, services, loader)
        self.length_ms = max(CARD_MS, BOOTH_TURN_MS * len(self.view.booths))

    def _content(self, room: Rect, surroundings: Surroundings) -> Sequence[Widget]:
        booth = self.view.booths[self.view.chosen]
        card, color = _title_rects(surroundings.layout)[0], booth.theme.accent
        title, pitch = card.inset(22, 12).rows(None, 30)
        words = (
            Label(title, tr(booth.title), PITCH_TITLE_SIZE, color, LEFT, font=booth.theme.bold),
            Label(pitch, tr(booth.pitch), PITCH_SIZE, align=LEFT),
        )
        return [
            Panel(card, faded(color, 0.25), blur=18),
            Panel(card, blended(self.theme.panel, color, 0.13), faded(color, 0.8), self.theme.panel, radius=20),
            Group(words, id=booth.game, spoken=""),
            *self._sponsor_plaque(surroundings.layout),
        ]

    def _sponsor_plaque(self, layout: Layout) -> list[Widget]:
        credited = sponsor.sponsor_of(self._services)
        return sponsor.plaque(_sponsor_room(layout), credited) if credited else []

    def _free_area(self, layout: Layout) -> Rect:
        """The marquee stands below the sponsor's plaque."""
        free = super()._free_area(layout)
        top = max(free.y, _sponsor_room(layout).bottom) if sponsor.sponsor_of(self._services) else free.y
        return Rect.between(free.x, top, free.right, free.bottom)

    def _plaque(self, foot: Rect, layout: Layout) -> Rect:
        return _title_rects(layout)[1]


def _sponsor_room(layout: Layout) -> Rect:
    """It leaves room above for the language tab."""
    return layout.safe.place(layout.safe.w, sponsor.PLAQUE_HEIGHT, down=0).moved(dy=GAP)


def _title_rects(layout: Layout) -> list[Rect]:
    """Return the rectangles for the chosen game's description and for the invitation."""
    if layout.tall:
        both = layout.safe.place(invitation.WIDTH, PITCH_HEIGHT + 2 * GAP + invitation.HEIGHT, down=1).moved(dy=-GAP)
        return both.rows(PITCH_HEIGHT, None, gap=2 * GAP)
    width = min(layout.safe.w, PITCH_WIDTH + GAP + invitation.WIDTH)
    return layout.safe.place(width, invitation.HEIGHT, down=1).columns(PITCH_WIDTH, None, gap=GAP)


class HowToPlayCard(AttractCard):
    def _content(self, room: Rect, surroundings: Surroundings) -> Sequence[Widget]:
        area = board.area_for(*(how_to_play.TALL_SIZE if surroundings.layout.tall else how_to_play.SIZE), room)
        return [
            board.board(area, tr("HOW TO PLAY"), self._motion_ms),
            how_to_play.how_to_play(board.inside(area), surroundings.keys, self._services.party.allowed_seats),
        ]


class ScoresCard(AttractCard):
    length_ms = SPAN_MS * len(Span)

    def __init__(self, navigator: Navigator, services: PlayerServices, loader: WorldSource | None) -> None:
        super().__init__(navigator, services, loader)
        self._scoreboard = Scoreboard(services)

    def _content(self, room: Rect, surroundings: Surroundings) -> Sequence[Widget]:
        span = Span.TODAY if self.age_ms < SPAN_MS else Span.ALL_TIME
        return self._scoreboard.widgets(room, span, surroundings.layout, self._motion_ms)


class DayCard(AttractCard):
    """Games of skill are left out, because their promise is to a perfect player, and real ones never close in on it."""

    def __init__(self, navigator: Navigator, services: PlayerServices, loader: WorldSource | None) -> None:
        super().__init__(navigator, services, loader)
        self._games = games_of_luck(services)
        self._answer = services.house.records.day_so_far(self._games)

    def _content(self, room: Rect, surroundings: Surroundings) -> Sequence[Widget]:
        tall = surroundings.layout.tall
        area = board.area_for(*(day_plot.TALL_SIZE if tall else day_plot.SIZE), room)
        return [board.board(area, tr("TODAY’S LUCK"), self._motion_ms), *self._plot(board.inside(area), tall)]

    def _plot(self, rect: Rect, tall: bool) -> list[Widget]:
        if not self._answer.done():
            return []
        if isinstance(points := self._answer.result(), Refusal):
            return [Label(rect, tr(points.reason), wrap=True)]
        still = self._services.preferences.settings.access.reduced_motion
        shown = math.ceil(len(points) * (1 if still else min(1, self.age_ms / PLOT_DRAWN_MS)))
        left_out = len(self._games) < len(self._services.offered)
        return [day_plot.day_plot(rect, tuple(points), shown, tall=tall, skill_left_out=left_out)]


def games_of_luck(services: PlayerServices) -> list[str]:
    return [game.id for game in services.offered if not game.rules.perfect_payout]


class PrizeCard(AttractCard):
    def __init__(self, navigator: Navigator, services: PlayerServices, loader: WorldSource | None) -> None:
        super().__init__(navigator, services, loader)
        self._scoreboard = Scoreboard(services)

    def _content(self, room: Rect, surroundings: Surroundings) -> Sequence[Widget]:
        tall = surroundings.layout.tall
        area = board.area_for(*(prize.TALL_CARD_SIZE if tall else prize.CARD_SIZE), room)
        charts = [chart for chart in self._scoreboard.charts(Span.TODAY) if chart.is_prize]
        cards = [prize.prize_card(board.inside(area), chart, tall=tall) for chart in charts]
        return [board.board(area, tr("TODAY’S PRIZE"), self._motion_ms), *cards]


def offers_prize(services: PlayerServices) -> bool:
    """A prize for a game that is switched off is not advertised."""
    chart = services.preferences.settings.show.prize_chart
    return chart is not None and chart[0] in ("", *(game.id for game in services.offered))


class SponsorCard(AttractCard):
    length_ms = PICTURE_MS

    def _content(self, room: Rect, surroundings: Surroundings) -> Sequence[Widget]:
        area, credited = board.area_for(*SPONSOR_SIZE, room), sponsor.sponsor_of(self._services)
        content = sponsor.large(board.inside(area).inset(GAP), credited) if credited else []
        return [board.board(area, tr("THANK YOU"), self._motion_ms), *content]


class PictureCard(AttractCard):
    backdrop = 0.2
    length_ms = PICTURE_MS

    def __init__(
        self, navigator: Navigator, services: PlayerServices, loader: WorldSource | None, picture: Picture
    ) -> None:
        super().__init__(navigator, services, loader)
        self._picture = picture

    def _content(self, room: Rect, surroundings: Surroundings) -> Sequence[Widget]:
        return sponsor.framed(room, self._picture)
