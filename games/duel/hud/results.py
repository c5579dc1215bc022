"""The console and the titles before a duel, after each strike, and after the knockout."""

import math
import textwrap
from collections.abc import Mapping
from functools import lru_cache

from cabinet.contract.intents import Point
from cabinet.contract.money import net_text
from cabinet.gfx.motion import ease_out, overshoot, progress
from cabinet.ui.layout import Rect
from cabinet.ui.theme import Font, faded
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import LEFT, TOP, Button, Emphasis, Group, Icon, Label, Panel, Readout, Widget
from games.duel import view as shown
from games.duel import words
from games.duel.hud.areas import Areas
from games.duel.hud.betting import hurry_button
from games.duel.hud.style import DISPLAY, GAIN, SHADOW, THEME, card, medal
from games.duel.palette import LILAC, MAGENTA, NIGHT, SIDES
from games.duel.rules import UNSHIELDED_FACTOR, Round
from games.duel.view import DuelView, Phase

Anchors = Mapping[str, Point]

ONWARD_SIZE = (300, 64)
CARD_PADDING = (16, 10)
TITLE_WIDTH, TITLE_HEIGHT = 470, 150
POP_MS = 220
DAMAGE_SHOWN_MS = shown.STRIKE_MS - shown.LAND_MS
DAMAGE_RISE = 36


def lobby(view: DuelView, areas: Areas, anchors: Anchors) -> list[Widget]:
    rule = "Back SUN or MOON. You win if it shows on at least three of the five coins."
    return [
        _title(_title_place(areas, anchors), "COIN DUEL", "Five coins · two faces · no ties", "#ffffff", MAGENTA),
        _hex_card(areas.left, "This duel's commitment", view.promise.commitment),
        _note_card(areas.right, "The bet", rule),
        _onward(areas, shown.START, "Start the duel"),
    ]


def review(view: DuelView, played: Round, areas: Areas, anchors: Anchors) -> list[Widget]:
    cards: list[Widget] = [_score_card(areas.left, played), _money_card(areas.right, played, view.player.number)]
    if view.phase is Phase.REVIEW:
        return [*cards, _onward(areas, shown.NEXT_ROUND, "Next round")]
    cards.append(hurry_button(areas.middle, view.hurried))
    if view.phase is Phase.KNOCKOUT:
        call = _title(_title_place(areas, anchors), "KNOCKOUT", "", "#ffffff", MAGENTA)
        return [*cards, _popped(call, _title_place(areas, anchors).centre, view.elapsed_ms - shown.FALL_MS / 2)]
    if at := anchors.get(played.winner.other):
        cards.append(_damage(at, played, view.elapsed_ms - shown.LAND_MS))
    return cards


def ending(view: DuelView, areas: Areas, anchors: Anchors) -> list[Widget]:
    champion, place = view.fighters.champion, _title_place(areas, anchors)
    assert champion
    assert view.receipt
    colors = SIDES[champion]
    title = _title(place, f"{champion.name} WINS", f"By knockout in round {view.round}", colors.pale, colors.neon)
    net = view.net_of(view.player.number)
    bets = [bet for played in view.history if (bet := played.bet_of(view.player.number))]
    tally = f"{sum(bet.paid > 0 for bet in bets)} of {len(bets)} bets won" if bets else "no bets"
    return [
        _popped(title, place.centre, view.elapsed_ms - shown.ENDING_MS),
        _hex_card(areas.left, "The secret, revealed", view.receipt.secret),
        _figure_card(areas.right, net, f"Your net: {tally}"),
        _onward(areas, shown.NEW_DUEL, "New duel"),
    ]


def _onward(areas: Areas, control: str, text: str) -> Button:
    return Button(control, areas.middle.place(*ONWARD_SIZE, down=0.6), text, (), 28, Emphasis.LOUD, primary=True)


def _title_place(areas: Areas, anchors: Anchors) -> Rect:
    return Rect.around(
        anchors.get(shown.TITLE_ANCHOR, areas.free.centre), min(TITLE_WIDTH, areas.middle.w), TITLE_HEIGHT
    )


@lru_cache(maxsize=4)
def _title(rect: Rect, text: str, subtitle: str, top: str, bottom: str) -> Group:
    main, under = rect.rows(None, 44)
    return Group(
        (
            Panel(rect.inset(20, 24), faded(NIGHT, 0.8), blur=40),
            Label(main, text, 92, top, font=DISPLAY, color_end=bottom, halo=faded(bottom, 0.7), outline=NIGHT),
            Label(under, subtitle.upper(), 19, THEME.ink, bold=True, down=TOP, spacing=0.12, halo=SHADOW),
        )
    )


def _popped(group: Group, pivot: Point, ms: float) -> Group:
    """Slams in from larger than life."""
    if ms >= POP_MS:
        return group
    return Group((group,), opacity=progress(ms, 0, POP_MS / 2), zoom=1.6 - 0.6 * overshoot(ms / POP_MS), pivot=pivot)


def _damage(at: Point, played: Round, ms: float) -> Group:
    """Rises off the struck fighter and fades."""
    rise = round(DAMAGE_RISE * ease_out(ms / DAMAGE_SHOWN_MS))
    figure = Rect.around((at[0], at[1] - rise), 200, 76)
    color = THEME.warning if played.doubled else SIDES[played.winner].main
    labels: list[Widget] = [
        Label(figure, f"−{played.damage}", 84, "#ffffff", font=DISPLAY, color_end=color, halo=SHADOW, outline=NIGHT)
    ]
    if played.doubled or played.broke_shield:
        tag = figure.place(190, 30, down=1).moved(dy=34)
        text = f"×{UNSHIELDED_FACTOR} NO SHIELD" if played.doubled else "SHIELD BROKEN"
        labels += [Panel(tag, color, color, radius=7), Label(tag, text, 21, THEME.on_accent, font=DISPLAY)]
    fading = Group(tuple(labels), opacity=1 - progress(ms, DAMAGE_SHOWN_MS - POP_MS, DAMAGE_SHOWN_MS), spoken="")
    return _popped(fading, figure.centre, ms)


@lru_cache(maxsize=4)
def _score_card(rect: Rect, played: Round) -> Group:
    colors = SIDES[played.winner]
    heading, damage = rect.inset(*CARD_PADDING).rows(44, None)
    coin, score = heading.columns(38, None, gap=10)
    return Group(
        (
            card(rect, colors.neon),
            Icon(coin.place(38, 38), medal(played.winner)),
            Label(score, words.score(played), 34, colors.pale, LEFT, font=DISPLAY, color_end=colors.main),
            Label(damage, words.damage(played), 17, THEME.ink, LEFT, wrap=True),
            Readout("Coins", ", ".join(coin.name for coin in played.coins)),
        )
    )


def _money_card(rect: Rect, played: Round, seat: int) -> Group:
    bet = played.bet_of(seat)
    return _figure_card(rect, bet.paid - bet.stake if bet else 0, words.money(played, seat))


@lru_cache(maxsize=4)
def _figure_card(rect: Rect, net: int, note: str) -> Group:
    """Only a gain is lit up."""
    figure, under = rect.inset(8, CARD_PADDING[1]).rows(None, 28)
    color, halo = (GAIN, faded(GAIN, 0.35)) if net > 0 else (THEME.dim, None)
    backing = card(rect, GAIN, 0.8) if net > 0 else card(rect, LILAC, 0.2)
    return Group((backing, Label(figure, net_text(net), 58, color, font=DISPLAY, halo=halo), Label(under, note, 18)))


def _captioned(rect: Rect, name: str) -> tuple[tuple[Widget, ...], Rect]:
    heading, body = rect.inset(*CARD_PADDING).rows(24, None)
    return (card(rect, LILAC, 0.3), Label(heading, name, 18, THEME.accent, LEFT, bold=True)), body


@lru_cache(maxsize=4)
def _hex_card(rect: Rect, name: str, digits: str) -> Group:
    frame, body = _captioned(rect, name)
    rows = math.ceil(text_width(Font.PLEX_MONO, digits, 16) / body.w)
    lines = "\n".join(textwrap.wrap(digits, math.ceil(len(digits) / rows)))
    return Group((*frame, Label(body, lines, 16, THEME.ink, LEFT, font=Font.PLEX_MONO)))


@lru_cache(maxsize=4)
def _note_card(rect: Rect, name: str, note: str) -> Group:
    frame, body = _captioned(rect, name)
    return Group((*frame, Label(body, note, 17, THEME.ink, LEFT, wrap=True)))
