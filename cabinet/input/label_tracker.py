"""Tracks the device that each player used last, so that the screen shows that device's labels."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Protocol

from cabinet.contract.intents import Verb
from cabinet.contract.seat import Seat
from cabinet.input.bindings import KeySet
from cabinet.input.keys import JoinKey, Keys, usual_keys
from cabinet.input.labels import (
    NUMBER_PAD_PREFIX,
    digit_field_labels,
    key_set_labels,
    panel_labels,
    read_layout,
    split_labels,
)
from cabinet.input.sources import MAIN_KEYS, NUMBER_PAD, POINTER, SECOND_PANEL
from cabinet.language import marked

BARE_POINTER = Keys(pointing=True)
PAD_NAME = marked("a pad", context="hold a key on")
KEYBOARD_NAMES = {
    MAIN_KEYS: marked("the keyboard", context="hold a key on"),
    NUMBER_PAD: marked("the number pad", context="hold a key on"),
    SECOND_PANEL: marked("the second set of keys", context="hold a key on"),
}
PANEL_NAMES = KEYBOARD_NAMES | {
    MAIN_KEYS: marked("panel 1", context="hold a key on"),
    SECOND_PANEL: marked("panel 2", context="hold a key on"),
}


class DeviceOwners(Protocol):
    """Says who is playing, and which devices each player has."""

    seats: list[Seat]
    arriving: list[Seat]

    def owner_of(self, source: str) -> int | None: ...

    def sources_of(self, number: int) -> list[str]: ...


class LabelTracker:
    def __init__(self, key_sets: Sequence[KeySet], pads: Mapping[str, Keys]) -> None:
        self.revision = 0
        """This goes up whenever the labels may have changed."""
        self.pads: Collection[str] = ()
        """These pads are plugged in. The collection is replaced, never mutated, so callers can compare versions."""
        self._alone: dict[str, Keys] = {}
        self._latest_first = [MAIN_KEYS]
        self._by_finger = False
        self._typing_digits = False
        self.read(key_sets, pads)

    @property
    def keys(self) -> Keys:
        return self._labels(self._latest_first[0], self._alone)

    def latest(self, sources: Collection[str] | None = None) -> str | None:
        """Returns the most recently used of `sources`, or of all sources."""
        return next((each for each in self._latest_first if sources is None or each in sources), None)

    def read(self, key_sets: Sequence[KeySet], pads: Mapping[str, Keys]) -> None:
        """An unplugged pad keeps its labels, so that its seat can show them until it returns."""
        layout, self.pads = read_layout(), tuple(pads)
        self._alone |= pads
        self._alone |= {each.source: key_set_labels(each, layout) for each in key_sets}
        self._split = {each.source: split_labels(each, layout) for each in key_sets}
        self._on_panel = key_sets[0].aims_with_stick
        panels = {each.source: panel_labels(each, layout) for each in key_sets if each.aims_with_stick}
        if self._on_panel:
            self._alone |= panels
            self._split |= panels
        self.join_keys = self._find_join_keys()
        self.revision += 1

    def use(self, source: str, *, by_finger: bool = False) -> None:
        by_finger = by_finger if source == POINTER else self._by_finger
        if source != self._latest_first[0] or by_finger != self._by_finger:
            self._latest_first = [source, *(other for other in self._latest_first if other != source)]
            self._by_finger = by_finger
            self.revision += 1

    def type_digits(self, typing: bool) -> None:
        if typing != self._typing_digits:
            self._typing_digits = typing
            self.revision += 1

    def for_party(self, party: DeviceOwners, may_join: Sequence[str], joining: Mapping[str, float]) -> Keys:
        """In a shared game, common controls always show the first seat's labels, so that they do not flicker."""
        joins = self._offers(may_join, joining)
        numbers = [seat.number for seat in (*party.seats, *party.arriving)]
        if len(numbers) == 1:
            source = next(filter(party.owner_of, self._latest_first), MAIN_KEYS)
            return replace(self._labels(source, self._alone), joins=joins)
        usual = usual_keys(numbers)
        seats = {number: self._of_seat(party.sources_of(number)) or usual.of(number) for number in numbers}
        first = next((seat.number for seat in party.seats if not seat.gone), numbers[0])
        return replace(seats[first], seats=tuple(seats.items()), joins=joins)

    def _of_seat(self, sources: Sequence[str]) -> Keys | None:
        if not sources:
            return None
        source = self.latest(sources) or next((each for each in sources if each != POINTER), POINTER)
        if source == POINTER and MAIN_KEYS not in sources:
            return BARE_POINTER
        return self._labels(source, self._alone | self._split)

    def _labels(self, source: str, table: Mapping[str, Keys]) -> Keys:
        if source == NUMBER_PAD and self._typing_digits:
            return digit_field_labels(table[source])
        if source != POINTER:
            return table[source]
        return BARE_POINTER if self._by_finger else replace(table[MAIN_KEYS], pointing=True)

    def _find_join_keys(self) -> dict[str, JoinKey]:
        names = PANEL_NAMES if self._on_panel else KEYBOARD_NAMES
        return {
            source: JoinKey(key.removeprefix(NUMBER_PAD_PREFIX), names.get(source, PAD_NAME))
            for source in (*self.pads, *self._split)
            if (key := self._alone[source].hint(Verb.JOIN))
        }

    def _offers(self, may_join: Sequence[str], joining: Mapping[str, float]) -> tuple[JoinKey, ...]:
        """Like pads make one offer. A panel or touch screen seldom has a number pad, so it is offered only in use."""
        no_number_pad = self._on_panel or (self._by_finger and self._latest_first[0] == POINTER)
        held: dict[JoinKey, float] = {}
        for source in may_join:
            if source in joining or not (source == NUMBER_PAD and no_number_pad):
                key = self.join_keys[source]
                held[key] = max(held.get(key, 0.0), joining.get(source, 0.0))
        return tuple(replace(key, held=share) for key, share in held.items())
