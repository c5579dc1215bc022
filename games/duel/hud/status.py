"""The logo and seal, the wallet, both fighters' gauges, the streak and the score to beat."""

from functools import lru_cache

from cabinet.gfx.canvas import Canvas, polygon
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import progress
from cabinet.language import tr
from cabinet.ui import parts
from cabinet.ui.results import GOLD, score_to_beat
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CENTRE, CLEAR, LEFT, RIGHT, Group, Icon, Label, Panel, Readout, Widget
from games.duel import view as shown
from games.duel.hud.areas import Areas
from games.duel.hud.theme import DISPLAY, LOGO, SHADOW, SOLID, THEME
from games.duel.names import face_name
from games.duel.rules import FACES, FULL_LIFE, FULL_SHIELD, STREAK_CHART, SUN, UNSHIELDED_FACTOR, Face, Fighter
from games.duel.style import NIGHT, SIDES
from games.duel.view import DuelView, Phase

LIFE_HEIGHT = 17
NAME_WIDTH = 66
SHIELD_CELL = 17
GAUGES_OUT_MS, GAUGES_IN_MS = (500, 800), (240, 420)
MATCH_POINT_SIZE = (150, 24)
LOGO_INK_WIDTH, SCRIM_BLUR = 220, 18
STREAK_SHARE = 0.3
HEXAGON = Canvas().fill(polygon((50, 2), (92, 26), (92, 74), (50, 98), (8, 74), (8, 26)))
EMPTY = "#3a2c66c0"
JUST_LOST = "#ff4a62"


def widgets(view: DuelView, areas: Areas) -> list[Widget]:
    return [
        *_scrims(view, areas),
        *_title_block(areas.logo, view),
        *([] if view.shared else [_wallet(areas.wallet, view.player.wallet)]),
        parts.system_buttons(areas.system, THEME, focusable=not _is_shared_result(view)),
        *_gauges(view, areas),
        *([_streak_line(areas.strip, view)] if _shows_streak(view) else []),
        Readout(tr("Round"), str(view.round)),
    ]


def _is_shared_result(view: DuelView) -> bool:
    """On a shared result, Up from any station must reach "Another game" and not the cabinet's buttons."""
    return view.shared and (view.phase is Phase.REVIEW or view.ending_shown)


def _shows_streak(view: DuelView) -> bool:
    """After a shared round, the line gives its place to the button for another game."""
    return view.phase is Phase.BET or (view.phase is Phase.REVIEW and not view.shared)


def _scrims(view: DuelView, areas: Areas) -> list[Widget]:
    """Darkens what is behind the top bar, where some shots have spotlights."""
    if areas.scrim:
        return [Panel(areas.scrim, faded(NIGHT, 0.95), CLEAR, faded(NIGHT, 0.75), radius=0)]
    corners = [areas.logo._replace(w=LOGO_INK_WIDTH), *([] if view.shared else [areas.wallet.moved(dx=SCRIM_BLUR)])]
    return [Panel(rect.inset(-SCRIM_BLUR / 2), faded(NIGHT, 0.92), blur=SCRIM_BLUR) for rect in corners]


def _title_block(rect: Rect, view: DuelView) -> list[Widget]:
    mark, text = rect.columns(68, None, gap=8)
    title, seal = text.rows(24, None)
    name = Label(title, tr("Coin Duel").upper(), 25, THEME.ink, LEFT, font=DISPLAY, spacing=0.04, halo=SHADOW)
    return [Group((Icon(mark.place(68, 40, down=0.2), LOGO), name), spoken=""), parts.seal(seal, view, THEME, LEFT)]


def _gauge_opacity(view: DuelView) -> float:
    """The gauges fade out while the coins fly and during close shots, which they would cover."""
    if view.phase is Phase.TOSS:
        return 1 - progress(view.elapsed_ms, *GAUGES_OUT_MS)
    if view.phase is Phase.STRIKE:
        return progress(view.elapsed_ms, *GAUGES_IN_MS)
    return float(view.phase in (Phase.BET, Phase.REVIEW))


def _gauges(view: DuelView, areas: Areas) -> list[Widget]:
    lines = zip(FACES, view.fighters, strict=True)
    widgets: list[Widget] = [
        Readout(face_name(face), tr("{life} life, shield {shield}", life=each.life, shield=each.shield))
        for face, each in lines
    ]
    # On a tall screen the gauges lie under the scene, where they hide nothing.
    under_scene = areas.gauges[0].y > areas.free.bottom
    if opacity := 1.0 if under_scene else _gauge_opacity(view):
        gauges = map(_gauge, areas.gauges, FACES, view.fighters, view.fighters_before)
        widgets.append(Group(tuple(gauges), opacity=opacity))
    if view.phase is Phase.BET:
        for rect, fighter in zip(areas.gauges, view.fighters, strict=True):
            if shown.can_fall(fighter):
                clear = (rect.h + MATCH_POINT_SIZE[1]) / 2 + 4
                widgets.append(_match_point(rect.place(*MATCH_POINT_SIZE).moved(dy=-clear if under_scene else clear)))
    return widgets


def _match_point(rect: Rect) -> Group:
    label = Label(rect, tr("MATCH POINT"), 18, THEME.on_accent, font=DISPLAY)
    return Group((Panel(rect, THEME.warning, CLEAR, radius=6), label))


@lru_cache(maxsize=4)
def _wallet(rect: Rect, amount: int) -> Group:
    return parts.wallet(rect.moved(dy=-4), amount, THEME, size=32, align=RIGHT)


@lru_cache(maxsize=8)
def _gauge(rect: Rect, face: Face, fighter: Fighter, before: Fighter) -> Group:
    """Draws life above shield. MOON's gauge mirrors SUN's, so that both drain toward the screen's edge."""
    colors = SIDES[face]

    def sided(part: Rect) -> Rect:
        return part if face is SUN else part._replace(x=rect.x + rect.right - part.right)

    life_row, shield_row = rect.inset(7, 6).rows(LIFE_HEIGHT, None, gap=4)
    outward = LEFT if face is SUN else RIGHT
    children: list[Widget] = [Panel(rect, SOLID, faded(colors.neon, 0.45), radius=7, edge_width=1)]
    name, bar = life_row.columns(NAME_WIDTH, None)
    children.append(parts.caption(sided(name), tr("Life"), colors.main, outward))
    for point, cell in enumerate(bar.columns(*[None] * FULL_LIFE, gap=3)):
        if point < fighter.life:
            children.append(Panel(sided(cell), colors.pale, CLEAR, colors.neon, radius=2))
        else:
            children.append(Panel(sided(cell), EMPTY, JUST_LOST if point < before.life else CLEAR, radius=2))
    if fighter.shield:
        name, cells = shield_row.columns(NAME_WIDTH, None)
        children.append(Label(sided(name), tr("SHIELD"), 16, THEME.dim, outward, spacing=0.04))
        for point in range(FULL_SHIELD):
            cell = Rect(cells.x + point * (SHIELD_CELL + 1), cells.y, SHIELD_CELL, SHIELD_CELL)
            spent = faded(JUST_LOST, 0.4) if point < before.shield else EMPTY
            children.append(Icon(sided(cell), HEXAGON, colors.main if point < fighter.shield else spent))
    else:
        warning = tr("NO SHIELD: DAMAGE ×{factor}", factor=UNSHIELDED_FACTOR)
        children.append(Label(shield_row, warning, 16, THEME.warning, outward, bold=True, spacing=0.04))
    return Group(tuple(children), spoken="")


def _streak_line(rect: Rect, view: DuelView) -> Group:
    """At a shared table each station counts its own streak, and this line has only the score to beat."""
    backing, inside = Panel(rect, SOLID, faded(THEME.edge, 0.7), radius=8, edge_width=1), rect.inset(14, 6)
    if view.shared:
        return Group((backing, score_to_beat(inside, view, STREAK_CHART, THEME, tr("{} in a row"), CENTRE)))
    own, best = inside.columns(inside.w * STREAK_SHARE, None)
    streak = view.totals[view.player.number].streak
    count = Label(own, tr("Streak: {streak}", streak=streak), 22, GOLD if streak > 1 else THEME.ink, LEFT, font=DISPLAY)
    return Group((backing, count, score_to_beat(best, view, STREAK_CHART, THEME, tr("{} in a row"), RIGHT)))
