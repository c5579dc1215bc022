"""Shows players who finish early their result, once the play that they left is over."""

from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import dataclass

from cabinet.contract.card import Card
from cabinet.contract.house import Refusal
from cabinet.contract.money import amount_text
from cabinet.contract.seat import seat_name
from cabinet.house.visits import EndedVisit
from cabinet.input.keys import KEYBOARD, Keys
from cabinet.language import marked, tr
from cabinet.screens.kiosk.scores import Result, result_of
from cabinet.screens.kiosk.sign_off import OTHERS_PLAYING, Leaver, SignOff
from cabinet.session.component import SessionComponent, SessionContext
from cabinet.session.services import Services

FINISHED = marked("{seat} finished with {amount}. Thanks for playing!")


@dataclass(eq=False)
class Departure:
    seat: int
    leaver: Leaver
    card: Card
    answer: Future[EndedVisit | Refusal] | None = None
    """This is None until the play is over and the visit can end."""
    sign_off: SignOff | None = None

    @property
    def signed(self) -> bool:
        return self.sign_off is not None and self.sign_off.over


class Departures(SessionComponent):
    def __init__(self, context: SessionContext) -> None:
        super().__init__(context)
        self.keys: Keys = KEYBOARD
        """The key labels on screen. A leaver keeps theirs for entering initials."""
        self._waiting: list[Departure] = []

    def expect(self, seat: int) -> None:
        """Note that a player is finishing. Call this while the seat still has its devices."""
        self._waiting.append(self._departure(seat))

    def note_ended(self, seat: int, answer: Future[EndedVisit | Refusal]) -> None:
        """A player who was not expected has walked away, and is not shown a result."""
        for departure in self._waiting:
            if departure.seat == seat and departure.answer is None:
                departure.answer = answer

    def forget(self) -> None:
        """Call this when the cabinet changes houses, because the leavers' visits were on the other one."""
        self._waiting.clear()

    def update(self) -> None:
        if any(departure.signed and departure.sign_off is self._stack.top for departure in self._waiting):
            self._navigator.close()
        self._waiting = [each for each in self._waiting if not each.signed or each.sign_off in self._stack.overlays]
        if not self._stack.overlays and self._stack.root.between_plays:
            for departure in self._waiting:
                if departure.answer and departure.answer.done():
                    self._show_result(departure, departure.answer.result())
                    break

    def everyone(self) -> list[Departure]:
        """Return the players at the table, followed by earlier leavers who have not yet seen their result."""
        owed = [departure for departure in self._waiting if not departure.signed]
        return [*(self._departure(seat.number) for seat in self._party.present), *owed]

    def _departure(self, seat: int) -> Departure:
        party = self._party
        leaver = Leaver(seat, frozenset(party.sources_of(seat)), self.keys.of(seat)) if party.shared else Leaver(seat)
        return Departure(seat, leaver, next(each.card for each in party.seats if each.number == seat))

    def _show_result(self, departure: Departure, ended: EndedVisit | Refusal) -> None:
        """The others' game is interrupted only if there is a high score to sign."""
        if isinstance(ended, EndedVisit) and ended.ranks:
            result = result_of(ended, departure.seat, departure.card, self._services)
            departure.sign_off = SignOff(self._navigator, self._services, departure.leaver, result, OTHERS_PLAYING)
            self._navigator.open(departure.sign_off)
            return
        self._waiting.remove(departure)
        if isinstance(ended, EndedVisit):
            words = tr(FINISHED, seat=seat_name(departure.seat), amount=amount_text(ended.wallet))
            self._navigator.show_banner(words, departure.seat)


def results_of(
    departures: list[Departure], last: Mapping[int, EndedVisit], services: Services
) -> list[tuple[Leaver, Result]]:
    """`last` holds the visits that ended with the party. A lone leaver needs no name, and may use any device."""
    visits = [(each, each.answer.result() if each.answer else last[each.seat]) for each in departures]
    results = [
        (each.leaver, result_of(ended, each.seat, each.card, services))
        for each, ended in visits
        if isinstance(ended, EndedVisit)
    ]
    return results if len(results) > 1 else [(Leaver(), result) for _, result in results]
