"""The checks that every game must pass."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cabinet.contract.game import Game, checked_odds
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.table import READY_WAIT_MS
from cabinet.contract.wins import WinSize
from cabinet.house.history import FinishedPlay
from cabinet.house.verdict import decode_play, first_fault
from cabinet.language.current import ENGLISH
from cabinet.language.loading import PSEUDO, catalogue_folders
from cabinet.language.switching import switch_to
from cabinet.testing.imports import private_imports
from cabinet.testing.languages import catalogue_faults, unmarked_text
from cabinet.testing.leaks import leaks
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES, Player, game_package
from cabinet.testing.presses import a_burst_of_enter_waits, an_early_press_is_kept, no_bet_while_the_control_fills
from cabinet.tools.autoplay import repeatable_secrets
from cabinet.ui.widgets import Button, walk

Seats = tuple[int, ...]

FRAME_MS = 100
SEED_WITH_SHORT_PLAYS = 11
ODD_SHAPES = ((1280, 1024), (1440, 900), (900, 900), (768, 1024), (1080, 2400), (3840, 1080))
PRESS_GAP_MS, MOST_PRESSES = 800, 800


@dataclass(frozen=True)
class GameCheck:
    run: Callable[..., None]
    game: Game[Any]
    arguments: tuple[object, ...]

    def __call__(self) -> None:
        try:
            self.run(self.game, *self.arguments)
        finally:
            switch_to(ENGLISH)

    def __str__(self) -> str:
        return " ".join(map(str, (self.game.id, self.run.__name__, *self.arguments)))


def checks(
    game: Game[Any], *, worlds: bool = True, languages: Sequence[str] | None = None
) -> Sequence[Callable[[], None]]:
    """Returns the checks for a solo or a shared game. Each raises if it fails, and `str` gives its name.

    `worlds=False` leaves out the 3D scene, which can take seconds to build. A game with catalogues is also checked in
    the pseudo-language, and for legibility in `languages`, which are by default all that it has.
    """
    cases: list[tuple[Any, ...]] = [
        (imports_only_public_names,),
        (odds_hold,),
        (leaving_ends_the_play,),
        (one_play_follows_another,),
        *((enter_alone_plays_to_a_valid_receipt, seats) for seats in ((1,), (3,))),
        *((no_bet_while_the_control_fills, verb) for verb in (Verb.PRESS, Verb.BIG_LEFT, Verb.BIG_RIGHT)),
        (a_burst_of_enter_waits,),
        (an_early_press_is_kept,),
        *((showcase_reaches_its_win, size) for size in game.showcases),
        (secret_stays_hidden, (1,)),
        (draws_stay_hidden, (1,)),
        (moments_are_legible, (1,), worlds),
        (idle_seat_stakes_nothing, 1, 2),
    ]
    if game.shared:
        cases += [
            *((enter_alone_plays_to_a_valid_receipt, seats) for seats in ((1, 2), (2, 4))),
            (secret_stays_hidden, (1, 2, 3)),
            (draws_stay_hidden, (1, 2)),
            *((moments_are_legible, seats, worlds) for seats in ((1, 2), (1, 2, 3, 4))),
            (idle_seat_stakes_nothing, 2, 1),
            (start_waits_for_other_seats,),
            (play_outlasts_a_seat_that_leaves,),
        ]
    if translated := _languages_of(game):
        parties = ((1,), (1, 2, 3, 4)) if game.shared else ((1,),)
        cases += [(catalogues_are_complete, code) for code in translated]
        cases += [(all_text_is_marked, seats) for seats in parties]
        shown = translated if languages is None else languages
        cases += [(moments_are_legible, seats, worlds, code) for code in shown for seats in parties]
    return [GameCheck(run, game, tuple(arguments)) for run, *arguments in cases]


def imports_only_public_names(game: Game[Any]) -> None:
    found = private_imports(game_package(game))
    assert not found, "\n".join(["These are not public:", *found])


def odds_hold(game: Game[Any]) -> None:
    claims = game.check()
    assert claims, "The game makes no claim about its odds."
    failed = [check.claim for check in claims if not check.holds]
    assert not failed, f"These claims do not hold: {failed}"
    assert all((game.how_to_play(), game.odds_tables())), "Help needs both of its pages."
    checked_odds(game)


def leaving_ends_the_play(game: Game[Any]) -> None:
    player = Player(game)
    player.wait_until(lambda view: view.player.wallet < NEW_WALLET, bot=True, frame_ms=FRAME_MS)
    nonce = player.view.promise.nonce
    player.house.abandon()
    play = player.house.play_before(nonce + 1).result()
    assert isinstance(play, FinishedPlay), "The rules must end a play at ABANDON."


def one_play_follows_another(game: Game[Any]) -> None:
    player = Player(game, seed=SEED_WITH_SHORT_PLAYS)
    player.wait_until(lambda view: view.receipt, bot=True, frame_ms=FRAME_MS)
    player.wait_until(lambda view: view.wants_stake or not view.receipt, bot=True, frame_ms=FRAME_MS)
    player.send()
    assert player.cabinet.root.between_plays, "Call clear_play before offering the next play."


def enter_alone_plays_to_a_valid_receipt(game: Game[Any], seats: Seats) -> None:
    player = Player(game, seats=seats)
    assert _seats_that_bet_by_pressing(player, seats) == set(seats), "Each seat that presses must get a bet."
    receipt = player.view.receipt
    assert not (fault := first_fault(receipt, game.rules)), f"The receipt does not verify: {fault}"
    game.record(*decode_play(receipt, game.rules))
    for seat in seats:
        net = sum(bet["paid"] - bet["stake"] for bet in receipt.bets if bet["seat"] == seat)
        assert player.house.wallet(seat) == NEW_WALLET + net, f"Seat {seat}'s wallet disagrees with the receipt."


def showcase_reaches_its_win(game: Game[Any], size: WinSize) -> None:
    showcase = game.showcases[size]
    player = Player(replace(game, bot=showcase.bot), seed=showcase.seed)
    player.wait_until(lambda view: view.win_show and view.win_show.size is size, bot=True, frame_ms=FRAME_MS)


def secret_stays_hidden(game: Game[Any], seats: Seats) -> None:
    secret = repeatable_secrets(SEED_WITH_SHORT_PLAYS)()
    player = Player(game, seats=seats, seed=SEED_WITH_SHORT_PLAYS)

    def has_ended(view: Any) -> object:
        assert secret not in repr(replace(view, receipt=None)), "A view holds the secret outside its receipt."
        return view.receipt

    player.wait_until(has_ended, bot=True, frame_ms=FRAME_MS)
    assert player.view.receipt.secret == secret, "The first receipt is not that of the first play."


def draws_stay_hidden(game: Game[Any], seats: Seats) -> None:
    found = list(leaks(game, seats))
    assert not found, "\n".join(found)


def moments_are_legible(game: Game[Any], seats: Seats, worlds: bool, language: str = "en") -> None:
    player = Player(game, worlds=worlds, seed=SEED_WITH_SHORT_PLAYS, seats=seats, language=language)
    faults: list[str] = []
    played: set[str] = set()
    pictured: set[str] = set()
    for moment in _moments(player, game, played):
        pictured.add(player.view.phase)
        player.cabinet.frame()
        ids = [widget.id for widget in walk(player.cabinet.widgets) if isinstance(widget, Button)]
        assert len(ids) == len(set(ids)), f"Two buttons share an id at {moment}."
        for size in (*ODD_SHAPES, *reversed(SCREEN_SHAPES.values())):
            player.resize(size)
            faults += [f"{moment} at {size}: {fault}" for fault in legibility_faults(player.cabinet)]
    assert not faults, "\n".join(faults)
    assert pictured, "The presentation has no moments for this many seats."
    assert len(seats) > 1 or pictured == played, f"These phases have no moment: {played - pictured}"


def catalogues_are_complete(game: Game[Any], language: str) -> None:
    faults = [fault for folder in catalogue_folders(game_package(game)) for fault in catalogue_faults(folder, language)]
    assert not faults, "\n".join(faults)


def all_text_is_marked(game: Game[Any], seats: Seats) -> None:
    """It starts in English and switches at each moment, so it also finds text that is kept after a switch."""
    player = Player(game, seed=SEED_WITH_SHORT_PLAYS, seats=seats, language=f"en,{PSEUDO}")
    found: dict[str, None] = {}
    for moment in _moments(player, game, set()):
        player.send(Intent(Verb.LANGUAGE), ms=0)
        found |= dict.fromkeys(f"{moment}: {text!r}" for text in unmarked_text(player.cabinet))
        player.send(Intent(Verb.LANGUAGE), ms=0)
    assert not found, "\n".join(["This text is not marked for translation, or was kept after a switch:", *found])


def idle_seat_stakes_nothing(game: Game[Any], keen: int, idle: int) -> None:
    player = Player(game, seats=2)
    bettors = _seats_that_bet_by_pressing(player, (keen,))
    assert (bettors, player.house.wallet(idle)) == ({keen}, NEW_WALLET), "Only the seat that presses may bet."


def start_waits_for_other_seats(game: Game[Any]) -> None:
    player = Player(game, seats=2)
    player.wait_until(lambda view: view.wants_stake and view.player.armed)
    player.press()
    player.wait(READY_WAIT_MS - 2 * FRAME_MS, FRAME_MS)
    assert player.cabinet.root.between_plays, "The play began without waiting for the other seat."
    player.wait(4 * FRAME_MS, FRAME_MS)
    assert not player.cabinet.root.between_plays, "A seat that is not ready holds up the start for too long."


def play_outlasts_a_seat_that_leaves(game: Game[Any]) -> None:
    player = Player(game, seats=2)
    player.wait_until(lambda view: all(seat.wallet < NEW_WALLET for seat in view.seats), bot=True, frame_ms=FRAME_MS)
    wallet = player.view.seat(1).wallet
    player.leave_seat(1)
    assert (player.view.receipt, player.view.seat(1).wallet) == (None, wallet), "Leaving revealed the result early."
    player.wait_until(lambda view: view.receipt, bot=True, frame_ms=FRAME_MS)
    assert {bet["seat"] for bet in player.view.receipt.bets} == {1, 2}, "The bet of the seat that left was lost."


def _languages_of(game: Game[Any]) -> list[str]:
    return sorted({path.stem for folder in catalogue_folders(game_package(game)) for path in folder.glob("*.po")})


def _moments(player: Player, game: Game[Any], phases_played: set[str]) -> Iterator[str]:
    """Lets the bots play, and stops at each moment that `demo` pictures."""
    presentation = game.present()
    waiting = dict(presentation.shared_moments if player.view.shared else presentation.moments)

    def arrivals(view: Any) -> list[str]:
        phases_played.add(view.phase)
        return [moment for moment, has_come in waiting.items() if has_come(view)]

    while waiting:
        player.wait_until(arrivals, bot=True, frame_ms=FRAME_MS / 2)
        for moment in arrivals(player.view):
            del waiting[moment]
            yield moment


def _seats_that_bet_by_pressing(player: Player, seats: Seats) -> set[int]:
    """These seats press Enter now and then until there is a receipt. Returns the seats that have a bet on it."""
    for _ in range(MOST_PRESSES):
        player.wait(PRESS_GAP_MS, FRAME_MS)
        if receipt := player.view.receipt:
            return {bet["seat"] for bet in receipt.bets}
        player.send(*(Intent(Verb.PRESS, seat) for seat in seats if not player.view.seat(seat).ready))
    raise AssertionError("Enter alone never reached a receipt. Does each phase have a primary button?")
