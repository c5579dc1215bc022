"""Describes a screen in words, from the widget tree that is drawn. The mirror and the voice both use it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from dataclasses import replace as changed
from itertools import groupby

from msgspec.structs import replace

from cabinet.contract.money import amount_text
from cabinet.contract.seat import addressed, seat_name
from cabinet.gfx.layout import Rect, bounds_of
from cabinet.input.keys import Keys
from cabinet.language import tr
from cabinet.ui.widgets import Button, Counter, Group, Label, Readout, Station, Widget, walk

WORDS = re.compile(r"\w+(?:[.,]\d+)*")
CAPTION_GAP = 10
"""A caption at most this far from a figure is read together with it."""


@dataclass(frozen=True, slots=True)
class Text:
    words: str
    rect: Rect | None = None
    """Text that stands for something in the 3D world, or for a shape, has no rectangle."""
    seat: int | None = None


Leaf = Label | Text | Button | Station


@dataclass(frozen=True, slots=True)
class Control:
    id: str
    name: str
    value: str
    """The value is any text that the control shows besides its name."""
    rect: Rect
    key: str
    """This is the label of the control's shortcut on the device in use."""
    enabled: bool
    armed: bool
    selected: bool
    focusable: bool
    seat: int | None = None
    """If this is set, no other seat may press the control."""

    @property
    def full_name(self) -> str:
        return with_owner(self.name, self.seat)

    @property
    def words(self) -> str:
        return ", ".join(filter(None, (self.name, self.value, tr("selected") * self.selected)))


@dataclass(frozen=True, slots=True)
class Outline:
    title: str
    entries: tuple[Text | Control, ...] = ()
    focus: Control | None = None
    modal: bool = False
    behind: tuple[Text, ...] = ()
    """The text under a pause menu is kept, so that it can be heard while the clock is stopped."""

    def only(self, *seats: int | None) -> "Outline":
        """Keeps only these seats' entries. None stands for entries outside any station."""
        return changed(self, entries=tuple(entry for entry in self.entries if entry.seat in seats))

    @property
    def texts(self) -> list[Text]:
        return [entry for entry in self.entries if isinstance(entry, Text)]

    @property
    def controls(self) -> list[Control]:
        return [entry for entry in self.entries if isinstance(entry, Control)]


def outline_of(widgets: Sequence[Widget], focus: str, keys: Keys, title: str | None = None) -> Outline:
    """A screen with no `title` is an overlay, and its first text becomes its title."""
    entries = list(_entries(_leaves(widgets), keys))
    focused = next((each for each in entries if isinstance(each, Control) and each.id == focus), None)
    if title is not None:
        return Outline(title, tuple(entries), focused)
    heading = next((each for each in entries if isinstance(each, Text)), Text(""))
    return Outline(heading.words, tuple(each for each in entries if each is not heading), focused, modal=True)


def with_owner(words: str, seat: int | None) -> str:
    return words if seat is None or words.startswith(seat_name(seat)) else addressed(seat, words)


def repeats(words: str, said: str, new_share: float = 0.0) -> bool:
    """Returns true if `words` adds no new number to `said`, and at most `new_share` of its words are new."""
    known = set(WORDS.findall(said.casefold()))
    parts = WORDS.findall(words.casefold())
    fresh = [part for part in parts if part not in known]
    return len(fresh) <= new_share * len(parts) and not any(part[0].isdigit() for part in fresh)


def _leaves(widgets: Iterable[Widget]) -> Iterator[Leaf]:
    for widget in widgets:
        if isinstance(widget, Button) or (isinstance(widget, Label) and widget.text.strip()):
            yield widget
        elif isinstance(widget, Station):
            yield from [widget] if widget.opacity > 0 else []
        elif isinstance(widget, Counter):
            yield replace(widget.label, text=f"{widget.label.text}: {amount_text(widget.amount)}")
        elif isinstance(widget, Readout):
            yield Text(": ".join(filter(None, (widget.name, widget.value))))
        elif isinstance(widget, Group) and widget.opacity > 0:
            yield from _group(widget)


def _group(group: Group) -> Iterator[Leaf]:
    leaves = list(_leaves(group.children))
    if group.spoken:
        rects = [leaf.rect for leaf in leaves if isinstance(leaf, Label)]
        yield Text(group.spoken, bounds_of(rects) if rects else None)
    yield from (leaf for leaf in leaves if group.spoken is None or not isinstance(leaf, Label))


def _entries(leaves: Iterable[Leaf], keys: Keys) -> Iterator[Text | Control]:
    for _, same_kind in groupby(leaves, type):
        run = list(same_kind)
        yield from _phrases([leaf for leaf in run if isinstance(leaf, Label)])
        for leaf in run:
            if isinstance(leaf, Button):
                yield from _controls(leaf, keys)
            elif isinstance(leaf, Text):
                yield leaf
            elif isinstance(leaf, Station):
                yield from _station(leaf, keys)


def _station(station: Station, keys: Keys) -> Iterator[Text | Control]:
    """Drops the station's name tag, because every entry is marked with its seat."""
    name = seat_name(station.seat).casefold()
    leaves = (leaf for leaf in _group(station) if not (isinstance(leaf, Label) and leaf.text.casefold() == name))
    return (changed(entry, seat=station.seat) for entry in _entries(leaves, keys))


def _controls(button: Button, keys: Keys) -> Iterator[Control]:
    """A nested button, such as an option's arrow, is named after the outer button as well."""
    value = ""
    for leaf in _leaves(button.children):
        words = _plain(leaf.text) if isinstance(leaf, Label) else leaf.words if isinstance(leaf, Text) else ""
        words = words.removeprefix(f"{button.text}: ")
        if not repeats(words, f"{button.text} {value}", new_share=0.5):
            value = f"{value}, {words}" if value else words
    yield _control(button, button.text, value, keys)
    for inner in walk(button.children):
        if isinstance(inner, Button):
            yield _control(inner, f"{button.text}: {inner.text}", "", keys)


def _control(button: Button, name: str, value: str, keys: Keys) -> Control:
    key = keys.of(button.seat).hint(button.shortcut) if button.shortcut else ""
    states = button.enabled, button.armed, button.selected, button.focusable and button.enabled
    return Control(button.id, _plain(name), value, button.rect, key, *states, button.seat)


def _phrases(labels: Sequence[Label]) -> Iterator[Text]:
    """Joins adjacent labels into one phrase, as a sighted player would read them."""
    phrases: list[list[Label]] = []
    for label in labels:
        if phrases and _follows(label, phrases[-1][-1]):
            phrases[-1].append(label)
        else:
            phrases.append([label])
    for phrase in phrases:
        words = [_plain(label.text) for label in phrase]
        if len(words) > 1 and words[1].casefold().startswith(words[0].casefold()):
            del words[0]
        yield Text((": " if len(words) == 2 else ", ").join(words), bounds_of(label.rect for label in phrase))


def _follows(label: Label, before: Label) -> bool:
    here, there = label.rect, before.rect
    beside = (here.y, here.h) == (there.y, there.h) and abs(here.x - there.right) <= CAPTION_GAP
    under = abs(here.centre[0] - there.centre[0]) < 1 and abs(here.y - there.bottom) <= CAPTION_GAP
    return beside or (under and before.size < label.size and not before.wrap)


def _plain(text: str) -> str:
    return " ".join(text.split())
