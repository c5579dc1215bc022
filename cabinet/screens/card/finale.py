"""The finale's words and card. They keep to the foot of the screen, and leave the sky to the fireworks."""

from typing import NamedTuple

from cabinet.contract.seat import names
from cabinet.gfx.layout import Layout
from cabinet.gfx.motion import overshoot, progress, smooth
from cabinet.language import marked, tr
from cabinet.screens.card.ticket import ticket
from cabinet.screens.card.timing import FINALE_MS, HUSH_MS, SKIPPABLE_MS
from cabinet.screens.card.view import CardView
from cabinet.ui.widgets import CLEAR, Button, Emphasis, Group, Label, Panel, Widget

HEADLINE = marked("Full card!")
HEADLINE_SIZE, LINE_SIZE = 118, 30
WORDS_SIZE, TICKET_SIZE, GAP = (680, 168), (400, 168), 36
SLIDE_MS, POP_MS, FADE_MS = 300, 420, 500
SKIP_SIZE = (150, 48)


class Finale(NamedTuple):
    cards: CardView
    """Only the cards that have just been filled."""
    named: bool
    ms: float = 0.0


def announcement(finale: Finale) -> str:
    return " ".join((tr(HEADLINE), _praise(finale), tr("Fireworks light up the fair.")))


def finale_widgets(finale: Finale, layout: Layout) -> list[Widget]:
    safe, ms = layout.safe, finale.ms
    if layout.tall:
        foot = safe.place(WORDS_SIZE[0], WORDS_SIZE[1] + GAP + TICKET_SIZE[1], down=1)
        words, card = foot.rows(WORDS_SIZE[1], None, gap=GAP)
    else:
        foot = safe.place(min(safe.w, WORDS_SIZE[0] + GAP + TICKET_SIZE[0]), TICKET_SIZE[1], down=1)
        words, card = foot.columns(None, TICKET_SIZE[0], gap=GAP)
    headline, line = words.rows(None, LINE_SIZE + 14)
    size = round(HEADLINE_SIZE * words.w / WORDS_SIZE[0])
    lettering = (
        Panel(words.inset(30, 20), "#0c0418c0", CLEAR, radius=60, blur=60),
        Label(
            headline,
            tr(HEADLINE).upper(),
            size,
            "#fffbe0",
            bold=True,
            color_end="#ffab1e",
            outline="#5a0a14",
            halo="#ff7a20a0",
        ),
        Label(line, _praise(finale), LINE_SIZE, bold=True, halo="#000000"),
    )
    shown, popped = 1 - smooth(ms, FINALE_MS - FADE_MS, FINALE_MS), progress(ms, HUSH_MS, HUSH_MS + POP_MS)
    card = card.place(*TICKET_SIZE)
    card = card.moved(dx=(safe.centre[0] - card.centre[0]) * (1 - smooth(ms, HUSH_MS - SLIDE_MS, HUSH_MS)))
    skip = safe.place(*SKIP_SIZE, across=1, down=0).moved(dy=8)
    carry_on = Button("skip", skip, tr("Carry on"), size=20, emphasis=Emphasis.QUIET, primary=True)
    return [
        Group((ticket(card, finale.cards),), opacity=shown),
        Group(lettering, opacity=min(shown, 3 * popped), zoom=overshoot(popped), pivot=words.centre),
        *([carry_on] if ms >= SKIPPABLE_MS else []),
    ]


def _praise(finale: Finale) -> str:
    who = names(seat for seat, _ in finale.cards.seats)
    return tr("Well played, {seats}!", seats=who) if finale.named else tr("You are the star of the fair!")
