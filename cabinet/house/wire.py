"""The messages between a linked cabinet and its hall, as JSON over HTTP. docs/hall-api.md explains the protocol.

Every change to the books is a numbered `Request`. A cabinet sends one at a time, and sends it again until it has the
`Reply`. The other calls are safe to repeat by their nature, so they have no numbers.
"""

from datetime import date
from enum import StrEnum
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from cabinet.contract.receipt import Promise, Receipt
from cabinet.contract.rules import Action
from cabinet.contract.seat import SEATS
from cabinet.house.scores import HighScore
from cabinet.house.visits import EndedVisit

API = "/api/v1"
PAIRING, REQUESTS, STATUS, UPLOADS, CHARTS, PLAYS, PERIOD, DAY = (
    f"{API}/{name}" for name in ("pairing", "requests", "status", "uploads", "charts", "plays", "period", "day")
)
DAY_CHARTS, CLAIMS = f"{CHARTS}/day", f"{API}/claims"
INSTANCE_HEADER = "Fairground-Instance"
"""It goes with `Authorization: Bearer TOKEN` on every call but pairing, and holds the pairing's `instance`."""

STATUS_SECONDS = 10
"""A cabinet that has had nothing else to ask for this long sends its status."""
OUTAGE_SECONDS = 60
"""The hall settles the open play of a cabinet that has been silent for this long."""
MOST_ACTIONS = 100
MOST_NOTICES = 20
MOST_PLAYS = 100
LONGEST_NOTICE = 500
LONGEST_REQUEST = 64 * 1024
LONGEST_UPLOAD = 4 * 1024 * 1024
LARGEST_COUNT = 2**53

Count: TypeAlias = Annotated[int, Meta(ge=0, le=LARGEST_COUNT)]
Seat: TypeAlias = Annotated[int, Meta(ge=SEATS[0], le=SEATS[-1])]
Uid: TypeAlias = Annotated[str, Meta(pattern=r"^[0-9a-f]*$", min_length=8, max_length=64)]
Name: TypeAlias = Annotated[str, Meta(pattern=r"^[^\x00]*$", max_length=128)]
Actions: TypeAlias = Annotated[tuple[Action, ...], Meta(max_length=MOST_ACTIONS)]


class Tagged(Struct, tag=True):
    """Its JSON names its class under `type`."""


class StartRun(Tagged):
    """Begin a run. It settles any open play, and replaces the waiting secret. It gives `Settled`."""


class Withdraw(Tagged):
    """Send this under the number of a request that was given up on. It gives that request's reply, or `Withdrawn`."""


class Open(Tagged):
    """Seal a play and record its first actions. It gives `Played`, or `AwaitsBeacon` if `beacon` is set."""

    game: Name
    actions: Actions
    beacon: bool = False


class CompleteSeal(Tagged):
    """Give a waiting play its drand block, or `offline` if the round was missed. It gives `Played` or `Settled`."""

    nonce: Count
    block: Name


class Act(Tagged):
    """Add to the log of this play. It gives `Played`, or `Settled` if the play was already over."""

    nonce: Count
    actions: Actions


class Abandon(Tagged):
    """End the open play, if there is one, as walking away does. It gives `Settled`."""


class StartVisit(Tagged):
    """A cabinet keeps its own coins, so the hall does not ask how a visit was paid for."""

    seat: Seat


class NewWallet(Tagged):
    """Start another visit, unless the wallet holds more than was `shown`."""

    seat: Seat
    shown: Count | None = None


class EndVisits(Tagged):
    """End one seat's visit. With no seat, end them all and clear the lucky word. It gives `Ended`."""

    seat: Seat | None = None


class Change(Tagged):
    """Set the lucky word, or say whether the games' clocks are slowed."""

    word: Name | None = None
    slowed: bool | None = None


class Sign(Tagged):
    visit: Count
    initials: Annotated[str, Meta(pattern=r"^[^\x00-\x1f]*$", max_length=8)]


class Strike(Tagged):
    """Take the initials off one of this cabinet's visits."""

    visit: Count


class DeleteScore(Tagged):
    """A cabinet may delete only its own visitors' scores."""

    visit: Count
    game: Name
    chart: Name


class ResetScores(Tagged):
    """Delete all of this cabinet's scores."""


class ResetPeriod(Tagged):
    """Start the operator's totals again."""


PlayCommand: TypeAlias = Open | CompleteSeal | Act | Abandon
VisitCommand: TypeAlias = StartVisit | NewWallet | EndVisits | Change | Sign
OperatorCommand: TypeAlias = Strike | DeleteScore | ResetScores | ResetPeriod
Command: TypeAlias = StartRun | Withdraw | PlayCommand | VisitCommand | OperatorCommand


class Request(Struct, frozen=True):
    """The run and the number together are the request's id."""

    run: Uid
    """The cabinet makes it at random for each `StartRun`."""
    number: Count
    """It is one more than the last `State.number`."""
    command: Command
    language: Name = "en"
    """A refusal is given in this language."""


class Done(Tagged):
    """The command was carried out, and has nothing to tell."""


class Declined(Tagged):
    """The rules or a wallet forbid the command. None of it was recorded."""

    reason: str


class Withdrawn(Tagged):
    """The request with this number never arrived, and now never will."""


class Played(Tagged):
    known: Any
    """What the game's table is told, as plain JSON. `known.decode_known` restores its type."""
    promise: Promise
    receipt: Receipt | None


class AwaitsBeacon(Tagged):
    """The stakes are taken. The cabinet fetches this drand round, and sends `CompleteSeal`."""

    nonce: int
    round: int


class Settled(Tagged):
    """The play is over, and no action of this request was recorded. There is no receipt if there was no play."""

    receipt: Receipt | None


class Ended(Tagged):
    visits: dict[int, EndedVisit]


Result: TypeAlias = Done | Declined | Withdrawn | Played | AwaitsBeacon | Settled | Ended


class State(Struct, frozen=True):
    """Where a cabinet stands after its request with this number."""

    number: int
    promise: Promise
    """The public part of the next play's seal."""
    wallets: dict[int, int]
    open_nonce: int | None


class Reply(Struct, frozen=True):
    result: Result
    state: State


class Pairing(Struct, frozen=True):
    """The cabinet makes its own token, so that it can send this again if the answer is lost."""

    code: Name
    token: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}$")]
    instance: Uid
    """It must differ on another machine, even in a copy of the data folder."""


class HallInfo(Struct, frozen=True):
    name: str
    """The cabinet's name in this hall, which its receipts carry."""
    public_key: str
    version: str
    games: list[str]
    outage_seconds: float


class Notice(Struct, frozen=True):
    uid: Uid
    text: Annotated[str, Meta(pattern=r"^[^\x00]*$", max_length=LONGEST_NOTICE)]


class Status(Struct, frozen=True):
    """What a cabinet says of itself, for the hall's staff."""

    version: Name = ""
    activity: Name = ""
    """A game's id, or a word such as `attract` or `menu`."""
    coins: Count = 0
    """These have been inserted and not yet spent."""
    plays_to_upload: Count = 0
    notices: Annotated[tuple[Notice, ...], Meta(max_length=MOST_NOTICES)] = ()
    seen_before: Count | None = None
    """The players have seen the result of every play with a lower nonce, so the board may show those."""


class StatusReply(Struct, frozen=True):
    hall: HallInfo
    state: State
    best_scores: dict[str, dict[str, int]]
    """The whole hall's best score, by game and chart."""


class Charts(Struct, frozen=True):
    """The whole hall's tables, one after another, each with its best score first."""

    today: list[HighScore]
    all_time: list[HighScore]


class DayCharts(Struct, frozen=True):
    """One day's tables in the place of today's, and the nearest other days that can be turned to."""

    charts: Charts
    day: date
    earlier: date | None
    later: date | None


class Uploaded(Struct, frozen=True):
    """What was new in a batch. A play that does not hold is left out, with its nonce and the reason."""

    plays: int
    visits: int
    coins: int
    failures: list[tuple[int, str]]


class Fault(StrEnum):
    """Why a call was turned away. Only after `busy` and `unavailable` is it worth sending again."""

    BAD_REQUEST = "bad_request"
    BAD_CODE = "bad_code"
    NOT_PAIRED = "not_paired"
    """The token is unknown, or has been revoked."""
    COPIED = "copied"
    """Another machine holds this token, or has started a run with it."""
    OUT_OF_STEP = "out_of_step"
    """The number is not the next one. Send the status to learn the number, and then start a new run."""
    BUSY = "busy"
    UNAVAILABLE = "unavailable"
    """The hall cannot reach its database. The request may or may not have been recorded."""


class Problem(Struct, frozen=True):
    """The body of every answer that is not a success."""

    fault: Fault
    reason: str
