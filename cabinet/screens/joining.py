"""The offer to join: a tab on the screen's edge, and the "Add player" sheet."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.seat import addressed, names, seat_name
from cabinet.gfx.layout import MARGIN, Layout, Rect
from cabinet.input.keys import JoinKey
from cabinet.language import marked, tr, tr_plural
from cabinet.screens.admission import Admission
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.services import PlayerServices
from cabinet.screens.sheet import Sheet
from cabinet.ui.seats import SEAT_COLORS, badge
from cabinet.ui.theme import Theme, blended, faded
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import (
    CLEAR,
    LEFT,
    SMALLEST_TEXT,
    TOP,
    Button,
    Emphasis,
    Group,
    Label,
    Panel,
    Surroundings,
    Widget,
)

TAB_PADDING, TAB_BADGE, TAB_GAP = 14, 15, 8
TAB_HIDDEN = 12
"""The tab runs this far past the screen's edge, so that only its top corners show."""
HELD_TINT = 0.34
KEY_NAMES = {".": marked("the dot", context="key")}
"""In a sentence, a full stop would not be taken for a key."""

WIDTH = 640
CARD_HEIGHT, CARD_GAP, CARD_BADGE = 136, 14, 54
WAY_HEIGHT, WAY_GAP, MOST_WAYS = 46, 10, 3
NOTE_HEIGHT, DONE_HEIGHT, PART_GAP = 56, 52, 20
NO_WAY = marked("Every device is in use. Plug in another pad.")
NO_WAY_BY_TOUCH = marked("One player uses the screen. A friend needs a pad of their own.")


def edge_tab(
    services: PlayerServices, joins: Sequence[JoinKey], theme: Theme, layout: Layout, *, invites: bool
) -> list[Widget]:
    """Show who is waiting to sit down, or how to join if the screen `invites` it or a join key is held."""
    party = services.party
    way = max(joins, key=lambda join: join.held, default=None)
    if way and party.free_seat and (way.held or (invites and not party.arriving)):
        words = tr(_invitation(services.admission), number=party.free_seat, **_key_and_device(way))
        return [_tab(party.free_seat, words, way.held, theme, layout)]
    if party.arriving:
        words = tr_plural(
            "{seats} will join after this play",
            "{seats} will join after this play",
            len(party.arriving),
            seats=names(seat.number for seat in party.arriving),
        )
        return [_tab(party.arriving[0].number, words, 0.0, theme, layout)]
    return []


def _invitation(admission: Admission) -> str:
    if admission.free:
        return marked("Player {number}: hold {key} on {device} to join")
    if admission.open:
        return marked("Player {number}: hold {key} on {device} to join for one coin")
    return marked("Player {number}: insert a coin and hold {key} on {device} to join")


def _key_and_device(way: JoinKey) -> dict[str, Any]:
    key = tr(KEY_NAMES.get(way.key, way.key), context="key")
    return {"key": key, "device": tr(way.device, context="hold a key on")}


@lru_cache(maxsize=4)
def _tab(seat: int, words: str, held: float, theme: Theme, layout: Layout) -> Group:
    """The tab stays within the margin, which every HUD leaves clear."""
    width = text_width(theme.bold, words, SMALLEST_TEXT) + TAB_BADGE + TAB_GAP + 2 * TAB_PADDING + 1
    shown = layout.screen.place(width, MARGIN, down=1)
    plate, color, paper = shown._replace(h=MARGIN + TAB_HIDDEN), SEAT_COLORS[seat], theme.opaque_panel
    shape, text = shown.inset(TAB_PADDING, 0).columns(TAB_BADGE, None, gap=TAB_GAP)
    radius = min(theme.radius, TAB_HIDDEN - 2)
    filled = [Panel(plate._replace(w=width * held), blended(paper, color, HELD_TINT), CLEAR, radius=radius)]
    parts = (
        Panel(plate, paper, faded(color, 0.7), radius=radius, edge_width=1),
        *(filled if held else ()),
        badge(shape.place(TAB_BADGE, TAB_BADGE, down=0.7), seat),
        Label(text, words, SMALLEST_TEXT, bold=True),
    )
    return Group(parts, id="join")


class AddPlayer(Screen):
    """Shows the seats and the free join keys. It and the pause menu close once somebody has joined."""

    def __init__(self, navigator: Navigator, theme: Theme, services: PlayerServices) -> None:
        super().__init__(navigator, theme)
        self._services = services
        self._offered = services.party.free_seat

    def handle(self, intent: Intent) -> None:
        if intent.verb is Verb.BACK or intent.pressed == "done":
            self.navigator.close()

    def update(self, ms: float) -> None:
        if self._offered in self._services.party.taken:
            self.navigator.close()
            self.navigator.close()

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        ways = sorted(surroundings.keys.joins, key=lambda way: not way.held)[:MOST_WAYS]
        rows = max(1, len(ways))
        heights = (CARD_HEIGHT, rows * (WAY_HEIGHT + WAY_GAP) - WAY_GAP, NOTE_HEIGHT, DONE_HEIGHT)
        sheet = Sheet(surroundings.layout, WIDTH, sum(heights) + PART_GAP * (len(heights) - 1))
        cards, keys, note, done = sheet.body.rows(*heights, gap=PART_GAP)
        refusal = self.navigator.join_refusal() or (NO_WAY_BY_TOUCH if surroundings.keys.touch else NO_WAY)
        no_way = Label(keys, tr(refusal), wrap=True)
        seats = self._services.party.allowed_seats
        content: list[Widget] = [
            *map(self._card, seats, cards.columns(*[None] * len(seats), gap=CARD_GAP)),
            *(map(self._way, ways, keys.rows(*[None] * rows, gap=WAY_GAP)) if ways else [no_way]),
            Label(note, self._terms, 18, self.theme.dim, LEFT, down=TOP, wrap=True),
            Button("done", done, tr("Done"), emphasis=Emphasis.LOUD, primary=True),
        ]
        return sheet.around(tr("Add player"), self.theme, content)

    @property
    def _terms(self) -> str:
        if self._services.admission.free:
            return tr("A new player gets a wallet of their own and keeps the controls that they join with.")
        return tr("A new player gets a wallet for one coin and keeps the controls that they join with.")

    def _card(self, seat: int, rect: Rect) -> Group:
        theme, color = self.theme, SEAT_COLORS[seat]
        taken = seat in self._services.party.taken
        lit = taken or seat == self._offered
        state = tr("Playing") if taken else tr("Next", context="seat") if lit else tr("Free", context="seat")
        shape, name, line = rect.inset(6, 12).rows(None, 26, 22)
        parts = (
            Panel(rect, blended(theme.panel, color, 0.16 * taken), faded(color, 0.9) if lit else theme.edge),
            badge(shape.place(CARD_BADGE, CARD_BADGE), seat, faded(color, 1 if lit else 0.3)),
            Label(name, seat_name(seat), 22, color if lit else theme.dim, bold=True),
            Label(line, state, SMALLEST_TEXT, theme.ink if lit else theme.dim),
        )
        return Group(parts, spoken=addressed(seat, state))

    def _way(self, way: JoinKey, rect: Rect) -> Group:
        theme = self.theme
        how = (
            marked("Hold {key} on {device} for a second")
            if self._services.admission.open
            else marked("Insert a coin and hold {key} on {device} for a second")
        )
        color = SEAT_COLORS[self._offered] if self._offered else theme.accent
        filled = Panel(rect._replace(w=rect.w * way.held), blended(theme.panel, color, HELD_TINT), CLEAR)
        words = Label(rect.inset(TAB_PADDING, 0), tr(how, **_key_and_device(way)), 22, bold=True)
        return Group((Panel(rect), *([filled] if way.held else []), words))
