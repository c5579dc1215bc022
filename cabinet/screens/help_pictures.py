"""Help's pages of pictures: a game in three steps, and the controls of the device in hand."""

from collections.abc import Iterator, Sequence

from cabinet.contract.intents import Verb
from cabinet.gfx.layout import Rect
from cabinet.input.keys import Keys
from cabinet.language import marked, tr
from cabinet.presentation import HelpStep
from cabinet.screens.sheet import text_height
from cabinet.ui import icons
from cabinet.ui.key_caps import cap_row, caps_for
from cabinet.ui.theme import Corner, Theme, blended, faded
from cabinet.ui.widgets import CENTRE, CLEAR, LEFT, TOP, Group, Icon, Label, Panel, Widget

GAP, PADDING = 16, 14
PICTURE_SHAPE, WIDEST_PICTURE, SIDEWAYS_SHARE = 1.5, 340, 0.44
TITLE_SIZE, TITLE_HEIGHT, TEXT_SIZE = 30, 48, 22
WORDS_HEIGHT = 148
NUMBER_SIDE, NUMBER_SIZE = 36, 24
CAP_HEIGHT = 34
ROW_HEIGHT, KEYS_WIDTH, CONTROL_SIZE, SIDE_BY_SIDE_FROM = 84, 176, 22, 800

MOVES = (Verb.UP, Verb.LEFT, Verb.DOWN, Verb.RIGHT)
CONTROLS = (
    ((Verb.PRESS,), marked("Press what is lit")),
    ((Verb.BIG_LEFT,), marked("Pick the choice on the left")),
    ((Verb.BIG_RIGHT,), marked("Pick the choice on the right")),
    ((Verb.CHIP_DOWN, Verb.CHIP_UP), marked("A smaller or larger chip")),
    ((Verb.BACK,), marked("Pause, or go back")),
    ((Verb.HELP, Verb.FAIRNESS), marked("Help, and fairness")),
)
SWITCH_VOICE, HOLD_FOR_VOICE = marked("Switch the voice"), marked("Hold to switch the voice")
TOUCH_CONTROLS = (
    (icons.POINTER, marked("Touch whatever is lit")),
    (icons.PLUS, marked("A larger chip")),
    (icons.MINUS, marked("A smaller chip")),
    (icons.PAUSE, marked("Pause, for help and options")),
    (icons.TWO_FINGERS, marked("Hold two fingers for the voice")),
)


def steps_page(rect: Rect, steps: Sequence[HelpStep], keys: Keys, theme: Theme) -> list[Widget]:
    stacked = rect.w < SIDE_BY_SIDE_FROM
    cells = (rect.rows if stacked else rect.columns)(*[None] * len(steps), gap=GAP)
    numbered = enumerate(zip(steps, cells, strict=True), 1)
    return [part for number, (step, at) in numbered for part in _step(at, number, step, keys, theme, stacked)]


def controls_page(rect: Rect, keys: Keys, theme: Theme) -> list[Widget]:
    heading, body = rect.rows(TITLE_HEIGHT, None, gap=GAP / 2)
    columns = 2 if rect.w >= SIDE_BY_SIDE_FROM else 1
    count = -(-(len(CONTROLS) + 2) // columns)
    rows = body._replace(h=min(body.h, count * (ROW_HEIGHT + GAP))).rows(*[None] * count, gap=GAP / 2)
    cells = (cell for row in rows for cell in row.columns(*[None] * columns, gap=GAP))
    return [Label(heading, tr("Controls"), TITLE_SIZE, theme.accent, LEFT, bold=True), *_controls(cells, keys, theme)]


def _step(rect: Rect, number: int, step: HelpStep, keys: Keys, theme: Theme, sideways: bool) -> Iterator[Widget]:
    inside, align = rect.inset(PADDING), LEFT if sideways else CENTRE
    caps, sentence = caps_for(keys, step.verbs), tr(step.text if isinstance(step.text, str) else step.text(keys))
    if sideways:
        frame, words = inside.columns(inside.w * SIDEWAYS_SHARE, None, gap=GAP)
        height = TITLE_HEIGHT + text_height(theme, sentence, TEXT_SIZE, words.w) + GAP + CAP_HEIGHT * bool(caps)
        words = words.place(words.w, height)
    else:
        frame, words = inside.rows(None, WORDS_HEIGHT + (CAP_HEIGHT if keys.hints else -TEXT_SIZE), gap=GAP / 2)
    width = min(frame.w, frame.h * PICTURE_SHAPE, WIDEST_PICTURE)
    picture, disc = frame.place(width, width / PICTURE_SHAPE), rect.inset(8).place(NUMBER_SIDE, NUMBER_SIDE, 0, 0)
    title, text, foot = words.rows(TITLE_HEIGHT, None, CAP_HEIGHT * bool(caps), gap=2)
    solid = theme.opaque_panel
    yield Panel(rect, blended(solid, theme.accent, 0.16), faded(theme.accent, 0.45), blended(solid, "#000000", 0.2))
    yield Panel(picture.inset(width / 5), faded(theme.accent, 0.3), CLEAR, radius=width, corner=Corner.ROUND, blur=50)
    yield Icon(picture, step.picture)
    yield Panel(disc, theme.accent, CLEAR, radius=NUMBER_SIDE / 2 * bool(theme.radius), corner=Corner.ROUND)
    yield Group((Label(disc, str(number), NUMBER_SIZE, theme.on_accent, bold=True),), spoken="")
    yield Label(title, tr(step.title), TITLE_SIZE, theme.accent, align, bold=True)
    yield Label(text, sentence, TEXT_SIZE, align=align, down=TOP, wrap=True)
    if caps:
        yield cap_row(foot, caps, theme, align)


def _controls(cells: Iterator[Rect], keys: Keys, theme: Theme) -> Iterator[Widget]:
    if keys.touch:
        for icon, text in TOUCH_CONTROLS:
            cell = next(cells)
            yield _control(cell, Icon(_keys_area(cell, CAP_HEIGHT, CAP_HEIGHT), icon, theme.ink), text, theme)
        return
    if keys.stick:
        cell = next(cells)
        stick = Icon(_keys_area(cell, 1.4 * CAP_HEIGHT, 1.4 * CAP_HEIGHT), icons.STICK, theme.ink)
        yield _control(cell, stick, marked("Move with the stick"), theme)
    voice = ((Verb.VOICE,), SWITCH_VOICE) if keys.hint(Verb.VOICE) else ((Verb.BACK,), HOLD_FOR_VOICE)
    for verbs, text in (*([] if keys.stick else [(MOVES, marked("Move"))]), *CONTROLS, voice):
        if caps := caps_for(keys, verbs):
            cell = next(cells)
            yield _control(cell, cap_row(_keys_area(cell, KEYS_WIDTH, CAP_HEIGHT), caps, theme), text, theme)


def _keys_area(cell: Rect, width: float, height: float) -> Rect:
    return cell.inset(PADDING, 0).place(KEYS_WIDTH, cell.h, LEFT).place(width, height)


def _control(cell: Rect, picture: Widget, text: str, theme: Theme) -> Group:
    _, words = cell.inset(PADDING, 0).columns(KEYS_WIDTH, None, gap=GAP)
    plate = Panel(cell, faded(theme.accent, 0.1), CLEAR)
    return Group((plate, Label(words, tr(text), CONTROL_SIZE, align=LEFT, wrap=True), picture))
