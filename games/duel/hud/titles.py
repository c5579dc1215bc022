"""Text drawn over the scene: the game's name, the banner at 2–2, a strike's damage, the knockout and the result."""

from collections.abc import Mapping
from functools import lru_cache

from cabinet.contract.intents import Point
from cabinet.contract.money import net_text
from cabinet.contract.seat import seat_name
from cabinet.contract.table import WIND_UP_MS
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import ease_out, lerp, overshoot, progress
from cabinet.language import tr, tr_plural
from cabinet.ui.results import GOLD
from cabinet.ui.seats import SEAT_COLORS
from cabinet.ui.theme import faded
from cabinet.ui.widgets import TOP, Group, Label, Panel, Widget
from games.duel import messages
from games.duel import view as shown
from games.duel.hud.areas import TIE_BANNER_HEIGHT, Areas
from games.duel.hud.theme import DISPLAY, SHADOW, THEME
from games.duel.names import blow_name
from games.duel.rules import UNSHIELDED_FACTOR, Blow, Face, Round
from games.duel.style import LILAC, MAGENTA, NIGHT, SIDES
from games.duel.view import DuelView, Phase, Verdict

WHITE = "#ffffff"
TITLE_WIDTH, TITLE_HEIGHT = 470, 150
POP_MS = 220
LEAVING_ZOOM = 1.3
DAMAGE_RISE = 30
BLOW_SIZES = {Blow.GRAZE: 32, Blow.HIT: 46, Blow.SWEEP: 60}


def widgets(view: DuelView, areas: Areas, anchors: Mapping[str, Point]) -> list[Widget]:
    if view.holding_breath:
        line = areas.strip if view.shared else areas.middle
        rect = line.place(line.w, TIE_BANNER_HEIGHT, down=0)
        return [popped(_tie_banner(rect, tr("LAST COIN DECIDES")), rect.centre, view.counted_ms - shown.LOCK_MS)]
    if view.phase is Phase.STRIKE and view.result and (at := anchors.get(view.result.winner.other)):
        return [_damage(at, view.result, view.landed_ms, view.timing.end - view.timing.land)]
    if view.phase not in (Phase.LOBBY, Phase.KNOCKOUT):
        return []
    width = min(TITLE_WIDTH, areas.middle.w)
    place = Rect.around(anchors.get(shown.TITLE_ANCHOR, areas.free.centre), width, TITLE_HEIGHT)
    if not (champion := view.fighters.champion):
        subtitle = tr("Head to head on five coins") if view.shared else tr("Five coins. Pick a side.")
        title, ms = _title(place, tr("Coin Duel").upper(), subtitle, WHITE, MAGENTA), view.sealing_ms
        return [title if ms is None else _leaving(title, place.centre, progress(ms, 0, WIND_UP_MS))]
    if view.verdict:
        result = _shared_verdict(place, view.verdict) if view.shared else _own_verdict(place, view.verdict, champion)
        return [popped(result, place.centre, view.elapsed_ms - shown.ENDING_MS)]
    if view.elapsed_ms >= shown.TRIUMPH_MS:
        return []
    place = areas.free.place(TITLE_WIDTH, TITLE_HEIGHT, down=0.25)
    return [popped(_title(place, tr("KNOCKOUT"), "", WHITE, MAGENTA), place.centre, view.elapsed_ms - shown.FALL_MS)]


def _leaving(title: Group, pivot: Point, share: float) -> Group:
    return Group((title,), opacity=1 - ease_out(share), zoom=lerp(1, LEAVING_ZOOM, ease_out(share)), pivot=pivot)


def _own_verdict(place: Rect, verdict: Verdict, champion: Face) -> Group:
    if not verdict.bets:
        colors = SIDES[champion]
        return _title(place, messages.wins(champion).upper(), tr("You watched this duel"), colors.pale, colors.neon)
    if verdict.net > 0:
        return _title(place, net_text(verdict.net), tr("You came out ahead"), WHITE, GOLD)
    return _title(place, net_text(verdict.net), tr("Your result for this duel"), THEME.ink, LILAC)


def _shared_verdict(place: Rect, verdict: Verdict) -> Group:
    leaders, net = verdict.leaders, net_text(verdict.net)
    if len(leaders) > 1:
        return _title(place, tr("A TIE"), tr("{net} each", net=net), WHITE, MAGENTA)
    if leaders:
        (seat,) = leaders
        return _title(place, seat_name(seat).upper(), tr("Came out ahead: {net}", net=net), WHITE, SEAT_COLORS[seat])
    return _title(place, tr("NO WINNER"), messages.who_is_ahead(verdict), THEME.dim, LILAC)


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


@lru_cache(maxsize=2)
def _tie_banner(rect: Rect, text: str) -> Group:
    return Group((Label(rect, text, 36, WHITE, font=DISPLAY, halo=faded(MAGENTA, 0.8), outline=NIGHT),))


def popped(group: Group, pivot: Point, ms: float, oversize: float = 1.6) -> Group:
    """Shrinks the group quickly from oversized to its own size as it appears."""
    if ms >= POP_MS:
        return group
    zoom = lerp(oversize, 1, overshoot(ms / POP_MS))
    return Group((group,), opacity=progress(ms, 0, POP_MS / 2), zoom=zoom, pivot=pivot)


def _damage(at: Point, played: Round, ms: float, shown_ms: float) -> Group:
    """Names the blow and its damage, which rise and fade. It has no minus sign, so that it is not taken for money."""
    size, rise = BLOW_SIZES[played.blow], round(DAMAGE_RISE * ease_out(ms / shown_ms))
    name = Rect.around((at[0], at[1] - rise), 240, size)
    tag = name.place(210, 28, down=1).moved(dy=32)
    blow, note = blow_name(played.blow).upper(), tr_plural("{count} DAMAGE", "{count} DAMAGE", played.damage)
    color = SIDES[played.winner].main
    if played.doubled:
        note, color = f"{note} (×{UNSHIELDED_FACTOR})", THEME.warning
    labels = (
        Label(name, blow, size, WHITE, font=DISPLAY, color_end=color, halo=SHADOW, outline=NIGHT),
        Label(tag, tr("SHIELD BROKEN") if played.broke_shield else note, 22, WHITE, font=DISPLAY, outline=NIGHT),
    )
    fading = Group(labels, opacity=1 - progress(ms, shown_ms - POP_MS, shown_ms), spoken="")
    return popped(fading, name.centre, ms)
