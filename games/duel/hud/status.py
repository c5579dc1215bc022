"""What is always in view: the logo and seal, the wallet, both fighters' gauges and the earlier rounds."""

from functools import lru_cache

from cabinet.contract.intents import NO_SEAT
from cabinet.contract.receipt import Promise
from cabinet.gfx.canvas import Canvas, polygon
from cabinet.gfx.layout import Rect
from cabinet.ui import icons, parts
from cabinet.ui.theme import blended, faded
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, Arc, Group, Icon, Label, Panel, Readout, Widget
from games.duel import messages
from games.duel.hud.areas import Areas
from games.duel.hud.theme import DISPLAY, GAIN, LOGO, MEDALS, SHADOW, THEME
from games.duel.odds import split_text
from games.duel.rules import FACES, FULL_LIFE, FULL_SHIELD, SUN, UNSHIELDED_FACTOR, Face, Fighter, Round
from games.duel.style import NIGHT, SIDES
from games.duel.view import DuelView, Phase

LIFE_HEIGHT = 17
NAME_WIDTH = 66
SHIELD_CELL = 17
STRIP_CELL_WIDTH = 76
HEXAGON = Canvas().fill(polygon((50, 2), (92, 26), (92, 74), (50, 98), (8, 74), (8, 26)))
SOLID = THEME.panel[:7]
EMPTY = "#3a2c66c0"
JUST_LOST = "#ff4a62"


def widgets(view: DuelView, areas: Areas) -> list[Widget]:
    before = view.result.before if view.result and view.phase in (Phase.STRIKE, Phase.REVIEW) else view.fighters
    return [
        *([Panel(areas.scrim, faded(NIGHT, 0.95), CLEAR, faded(NIGHT, 0.75), radius=0)] if areas.scrim else []),
        _title_block(areas.logo, view.promise),
        *([] if view.shared else [_wallet(areas.wallet, view.player.wallet)]),
        parts.system_buttons(areas.system, THEME),
        *map(_gauge, areas.gauges, FACES, view.fighters, before),
        *([] if view.shared else [strip(areas.strip, view.history, view.player.number)]),
        Readout("Round", str(view.round)),
    ]


@lru_cache(maxsize=4)
def _title_block(rect: Rect, promise: Promise) -> Group:
    mark, text = rect.columns(68, None, gap=8)
    title, seal = text.rows(24, 20)
    name = Label(title, "COIN DUEL", 25, THEME.ink, LEFT, font=DISPLAY, spacing=0.04, halo=SHADOW)
    sealed = Label(seal._replace(w=seal.w + 40), parts.seal_text(promise), 16, THEME.dim, LEFT, halo=SHADOW)
    return Group((Icon(mark.place(68, 40, down=0.2), LOGO), name, sealed), spoken=parts.seal_text(promise))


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
    children.append(parts.caption(sided(name), "Life", colors.main, outward))
    for point, cell in enumerate(bar.columns(*[None] * FULL_LIFE, gap=3)):
        if point < fighter.life:
            children.append(Panel(sided(cell), colors.pale, CLEAR, colors.neon, radius=2))
        else:
            children.append(Panel(sided(cell), EMPTY, JUST_LOST if point < before.life else CLEAR, radius=2))
    if fighter.shield:
        name, cells = shield_row.columns(NAME_WIDTH, None)
        children.append(Label(sided(name), "SHIELD", 16, THEME.dim, outward, spacing=0.04))
        for point in range(FULL_SHIELD):
            cell = Rect(cells.x + point * (SHIELD_CELL + 1), cells.y, SHIELD_CELL, SHIELD_CELL)
            spent = faded(JUST_LOST, 0.4) if point < before.shield else EMPTY
            children.append(Icon(sided(cell), HEXAGON, colors.main if point < fighter.shield else spent))
    else:
        warning = f"NO SHIELD: DAMAGE ×{UNSHIELDED_FACTOR}"
        children.append(Label(shield_row, warning, 16, THEME.warning, outward, bold=True, spacing=0.04))
    return Group((*children, Readout(face.name, f"{fighter.life} life, shield {fighter.shield}")), spoken="")


@lru_cache(maxsize=4)
def strip(rect: Rect, history: tuple[Round, ...], seat: int = NO_SEAT) -> Group:
    """Shows as many of the latest rounds as fit, oldest first."""
    cells = rect.inset(4, 0).columns(*[None] * int(rect.w // STRIP_CELL_WIDTH))
    latest = history[-len(cells) :]
    children: list[Widget] = [Panel(rect, SOLID, faded(THEME.edge, 0.7), radius=8, edge_width=1)]
    for cell, played in zip(cells, latest, strict=False):
        children += _token(cell, played, seat)
    if not history:
        return Group((*children, parts.caption(rect, "No rounds yet", THEME.dim)))
    children += [Arc(cell.centre, 4, 1.5, THEME.edge) for cell in cells[len(latest) :]]
    return Group((*children, Readout("Earlier rounds", ", ".join(map(messages.score, history)))), spoken="")


def _token(cell: Rect, played: Round, seat: int) -> list[Widget]:
    """Draws one round as the winner's coin and the score, with a tick or a cross if the seat bet on it."""
    coin, score = cell.inset(4, 0).columns(26, None, gap=5)
    coin = coin.place(26, 26)
    text = Label(score, split_text(played.blow), 16, SIDES[played.winner].pale, LEFT, bold=True)
    token: list[Widget] = [Icon(coin, MEDALS[played.winner]), text]
    if bet := played.bet_of(seat):
        badge, color = coin.place(13, 13, 1.25, 1.15), GAIN if bet.paid else THEME.warning
        disc = Arc(badge.centre, 3.75, 7.5, blended(color, SOLID, 0.85))
        token += [disc, Icon(badge.inset(1), icons.TICK if bet.paid else icons.CROSS, color)]
    return token
