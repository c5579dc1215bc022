"""The solo console before a duel, after each strike, and after the knockout."""

from functools import lru_cache

from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.ui.results import GOLD, another_game, net_result
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, LEFT, Button, Emphasis, Group, Icon, Label, Panel, Readout, Widget
from games.duel import messages
from games.duel import view as shown
from games.duel.hud.areas import Areas
from games.duel.hud.betting import hurry_button
from games.duel.hud.theme import DISPLAY, MEDALS, THEME, card
from games.duel.hud.titles import popped
from games.duel.names import face_name
from games.duel.rules import FACES, DuelBet, Face, Round
from games.duel.style import LILAC, NIGHT, SIDES
from games.duel.view import DuelView, Phase

CONTINUE_SIZE = (300, 60)
ANOTHER_GAME_SIZE = (220, 38)
PADDING = 12
WIDE_FROM = 320
MEDAL_SIDE, SMALL_MEDAL_SIDE = 54, 32
VERDICT_HEIGHT = 40
HEADLINE_POP = 1.25


def lobby(areas: Areas) -> list[Widget]:
    return [*lobby_cards(areas), _continue_button(areas, shown.START, tr("Start the duel"), down=0.5)]


def review(view: DuelView, played: Round, areas: Areas) -> list[Widget]:
    """The player's result takes the side that they backed, and the score takes the other."""
    bet = played.bet_of(view.player.number)
    side = bet.face if bet else played.winner.other
    rect = areas.headline(side)
    if bet:
        own = popped(_headline(rect, bet), rect.centre, view.landed_ms, HEADLINE_POP)
    else:
        own = note_card(areas.card(side), tr("You watched this one"))
    cards = own, score_card(areas.card(side.other), played, messages.damage(played))
    if view.phase is Phase.REVIEW:
        return [*cards, *_continue_or_leave(areas, shown.NEXT_ROUND, tr("Next round"))]
    return [*cards, hurry_button(areas.middle, view.hurried)]


def ending(view: DuelView, champion: Face, areas: Areas) -> list[Widget]:
    return [
        champion_card(areas.card(champion), champion, view.round),
        note_card(areas.card(champion.other), messages.summary(view.totals[view.player.number])),
        *_continue_or_leave(areas, shown.NEW_DUEL, tr("New duel")),
    ]


def lobby_cards(areas: Areas) -> list[Widget]:
    return [_medal_card(areas.card(face), face, face_name(face), tr(messages.HOW_TO_WIN[face])) for face in FACES]


@lru_cache(maxsize=4)
def _continue_button(areas: Areas, control: str, text: str, down: float) -> Button:
    return Button(control, areas.middle.place(*CONTINUE_SIZE, down=down), text, (), 28, Emphasis.LOUD, primary=True)


def _continue_or_leave(areas: Areas, control: str, text: str) -> list[Widget]:
    leave = another_game(areas.middle.place(*ANOTHER_GAME_SIZE, down=1), 18)
    return [_continue_button(areas, control, text, down=0), leave]


@lru_cache(maxsize=4)
def _headline(rect: Rect, bet: DuelBet) -> Group:
    verdict, net = rect.inset(PADDING, 8).rows(VERDICT_HEIGHT, None)
    text, color = (tr("YOU WIN"), GOLD) if bet.paid else (tr("YOU LOSE"), THEME.dim)
    glow = (Panel(rect, faded(GOLD, 0.7), blur=16), Panel(rect, NIGHT, CLEAR)) if bet.paid else ()
    return Group(
        (
            *glow,
            card(rect, GOLD, 1.5) if bet.paid else card(rect, LILAC, 0.4),
            Label(verdict, text, 36, color, font=DISPLAY, spacing=0.04),
            net_result(net, bet.stake, bet.paid, THEME),
        )
    )


def score_card(rect: Rect, played: Round, note: str) -> Group:
    coins = Readout(tr("Coins"), ", ".join(map(face_name, played.coins)))
    return Group((_medal_card(rect, played.winner, messages.score(played), note), coins))


def champion_card(rect: Rect, champion: Face, rounds: int) -> Group:
    return _medal_card(rect, champion, messages.wins(champion), tr("By knockout in round {round}", round=rounds))


@lru_cache(maxsize=4)
def _medal_card(rect: Rect, face: Face, heading: str, note: str) -> Group:
    colors = SIDES[face]
    coin, rest = beside_medal(rect, face)
    first, second = rest.place(rest.w, min(rest.h, 88)).rows(38, None)
    return Group(
        (
            card(rect, colors.neon, 1.0),
            coin,
            Label(first, heading, 32, colors.pale, LEFT, font=DISPLAY, color_end=colors.main),
            Label(second, note, 17, THEME.ink, LEFT, wrap=True),
        )
    )


def beside_medal(rect: Rect, face: Face) -> tuple[Icon, Rect]:
    side = MEDAL_SIDE if rect.w >= WIDE_FROM else SMALL_MEDAL_SIDE
    picture, rest = rect.inset(PADDING, 6).columns(side, None, gap=side / 6)
    return Icon(picture.place(side, side), MEDALS[face]), rest


@lru_cache(maxsize=4)
def note_card(rect: Rect, note: str) -> Group:
    return Group((card(rect, LILAC, 0.2), Label(rect.inset(PADDING + 4, 6), note, 18, THEME.ink, wrap=True)))
