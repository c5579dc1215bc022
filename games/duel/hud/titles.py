"""Text drawn over the scene: the game's name, a strike's damage, the knockout and the winner."""

from collections.abc import Mapping
from functools import lru_cache

from cabinet.contract.intents import Point
from cabinet.contract.money import net_text
from cabinet.contract.seat import SEAT_NAMES
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import ease_out, overshoot, progress
from cabinet.ui.seats import SEAT_COLORS
from cabinet.ui.theme import faded
from cabinet.ui.widgets import TOP, Group, Label, Panel, Widget
from games.duel import view as shown
from games.duel.hud.areas import Areas
from games.duel.hud.theme import DISPLAY, SHADOW, THEME
from games.duel.rules import UNSHIELDED_FACTOR, Round
from games.duel.style import LILAC, MAGENTA, NIGHT, SIDES
from games.duel.view import DuelView, Phase, Verdict

WHITE = "#ffffff"
TITLE_WIDTH, TITLE_HEIGHT = 470, 150
POP_MS = 220
DAMAGE_SHOWN_MS = shown.STRIKE_MS - shown.LAND_MS
DAMAGE_RISE = 36


def widgets(view: DuelView, areas: Areas, anchors: Mapping[str, Point]) -> list[Widget]:
    if view.phase is Phase.STRIKE and view.result and (at := anchors.get(view.result.winner.other)):
        return [_damage(at, view.result, view.elapsed_ms - shown.LAND_MS)]
    if view.phase not in (Phase.LOBBY, Phase.KNOCKOUT):
        return []
    middle = anchors.get(shown.TITLE_ANCHOR, areas.free.centre)
    place, champion = Rect.around(middle, min(TITLE_WIDTH, areas.middle.w), TITLE_HEIGHT), view.fighters.champion
    if not champion:
        subtitle = "Head to head on five coins" if view.shared else "Five coins · two faces · no ties"
        return [_title(place, "COIN DUEL", subtitle, WHITE, MAGENTA)]
    if not view.verdict:
        return [_popped(_title(place, "KNOCKOUT", "", WHITE, MAGENTA), middle, view.elapsed_ms - shown.FALL_MS / 2)]
    colors = SIDES[champion]
    title = (
        _verdict(place, view.verdict)
        if view.shared
        else _title(place, f"{champion.name} WINS", f"By knockout in round {view.round}", colors.pale, colors.neon)
    )
    return [_popped(title, middle, view.elapsed_ms - shown.ENDING_MS)]


def _verdict(place: Rect, verdict: Verdict) -> Group:
    leaders, net = verdict.leaders, net_text(verdict.net)
    if len(leaders) > 1:
        return _title(place, "A TIE", f"{net} each", WHITE, MAGENTA)
    if leaders:
        return _title(place, SEAT_NAMES[leaders[0]].upper(), f"Came out ahead: {net}", WHITE, SEAT_COLORS[leaders[0]])
    return _title(place, "NOBODY", "Came out ahead" if verdict.bets else "Placed a bet", THEME.dim, LILAC)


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
    """Shrinks the group quickly from oversized to its own size as it appears."""
    if ms >= POP_MS:
        return group
    return Group((group,), opacity=progress(ms, 0, POP_MS / 2), zoom=1.6 - 0.6 * overshoot(ms / POP_MS), pivot=pivot)


def _damage(at: Point, played: Round, ms: float) -> Group:
    """Shows the damage, which rises from the struck fighter and fades."""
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
