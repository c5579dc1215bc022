"""The tables of a version 2 ledger, on SQLite and on PostgreSQL. A change to them needs a migration.

Amounts are hundredths of a credit, and times are milliseconds since 1970 in UTC. The numbers of cabinets, visits and
plays mean something only inside one ledger.
"""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    BigInteger,
    CheckConstraint,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.schema import CreateIndex
from sqlalchemy.sql.schema import SchemaItem
from sqlalchemy.types import REAL, Boolean

VERSION = 2
APPLICATION_ID = int.from_bytes(b"FAIR")
OWN_CABINET = 1
"""In a cabinet's ledger, this is the cabinet itself. Any others were merged in."""
BY_CABINET, BY_HALL = "cabinet", "hall"

MS_PER_SECOND = 1000
LATEST_MS = int(datetime(3000, 1, 1, tzinfo=UTC).timestamp()) * MS_PER_SECOND
"""Windows cannot convert times much later than this."""

# SQLite's STRICT tables accept only its own few type names.
WHOLE = BigInteger().with_variant(Integer(), "sqlite")
FLAG = Boolean().with_variant(Integer(), "sqlite")
FRACTION = Double[float]().with_variant(REAL(), "sqlite")

PLAY_IS_OPEN = text("plays.ended_at IS NULL")
VISIT_IS_SEATED = text("visits.ended_at IS NULL AND NOT visits.merged")

metadata = MetaData()


@compiles(CreateIndex, "postgresql")
def _with_same_condition(create: CreateIndex, compiler: Any, **options: Any) -> str:
    """Giving an index its `postgresql_where` at once would make every cabinet import that dialect."""
    dialects = create.element.dialect_options
    dialects["postgresql"]["where"] = dialects["sqlite"]["where"]
    return str(compiler.visit_create_index(create, **options))


def _table(name: str, *parts: SchemaItem, rowid: bool = True) -> Table:
    return Table(name, metadata, *parts, sqlite_strict=True, sqlite_with_rowid=rowid)


def _required(name: str, kind: Any, default: str | None = None) -> Column[Any]:
    return Column(name, kind, nullable=False, server_default=None if default is None else text(default))


def _count(name: str) -> Column[Any]:
    return _required(name, WHOLE, "0")


def _flag(name: str) -> Column[Any]:
    return _required(name, FLAG, "FALSE")


def _string(name: str) -> Column[Any]:
    return _required(name, Text, "''")


def _key(name: str, kind: Any = WHOLE) -> Column[Any]:
    return Column(name, kind, primary_key=True)


def _reference(name: str, *, key: bool = False) -> Column[Any]:
    return Column(name, WHOLE, ForeignKey(f"{name}s.{name}"), primary_key=key, nullable=False)


house = _table(
    "house",
    _key("version"),  # The table has one row.
    _string("signing_key"),
    _string("public_key"),
    Column("show_started_at", WHOLE),  # Reports leave out whatever is earlier.
    Column("admin_password_hash", Text),
    Column("admin_session_key", Text),
)

cabinets = _table(
    "cabinets",
    _key("cabinet"),  # A request locks this row, and then may change any row of the cabinet.
    _string("name"),
    _count("next_nonce"),  # It is 0 until the cabinet has played on this ledger.
    _string("next_secret"),
    _string("next_commitment"),
    _string("word"),
    _flag("slowed"),
    _count("coins"),  # These have been inserted and not yet spent.
    _count("period_started_at"),
    _count("period_visits"),
    _count("period_visit_ms"),
    _count("period_coins"),
    Column("show_started_at", WHOLE),  # This is the mark in the ledger that the cabinet was merged from.
    # These are the newest rows that a merge added. A folder that holds them all is this cabinet.
    Column("merged_play", WHOLE),
    Column("merged_visit", WHOLE),
    Column("merged_coin", WHOLE),
    # Only a hall uses the rest.
    Column("token_hash", Text),
    Column("instance", Text),  # It identifies the machine that holds the token, so that a copy can be refused.
    Column("paired_at", WHOLE),
    Column("revoked_at", WHOLE),
    Column("last_contact_at", WHOLE),
    Column("status", Text),  # JSON: what the cabinet last said of itself.
    CheckConstraint("coins >= 0"),
    Index("cabinets_by_token", "token_hash", unique=True),
)

visits = _table(
    "visits",
    _key("visit"),
    _required("uid", Text),  # It is random, and the same in every ledger.
    _reference("cabinet"),
    _required("seat", WHOLE),
    _required("started_at", WHOLE),
    Column("last_bet_at", WHOLE),
    Column("ended_at", WHOLE),
    _required("granted", WHOLE),
    _required("wallet", WHOLE),
    _string("initials"),
    _flag("struck"),  # Staff removed the initials, so no merge may bring them back.
    _flag("slowed"),
    Column("claim_code", Text),  # Visits from version 1 have none.
    _flag("merged"),  # It was played on another ledger, so it takes no seat here.
    _flag("uploaded"),  # The hall has the row as it now stands.
    CheckConstraint("wallet >= 0 OR merged"),  # A merge may have left out a false win that was then spent.
    Index("visits_by_uid", "uid", unique=True),
    Index("visits_by_time", "started_at"),
    Index("visits_by_claim_code", "claim_code"),
    Index("one_visit_a_seat", "cabinet", "seat", unique=True, sqlite_where=VISIT_IS_SEATED),
)

plays = _table(
    "plays",
    _key("play"),
    _reference("cabinet"),
    _required("nonce", WHOLE),  # It may repeat, because a linked cabinet also plays on its own ledger.
    _required("game", Text),
    _required("opened_at", WHOLE),
    _required("acted_at", WHOLE),
    Column("ended_at", WHOLE),
    Column("shown_at", WHOLE),  # A board must not show the result before this time.
    _count("staked"),
    _count("paid"),
    Column("expected", FRACTION),  # The mean and variance of `paid`. Version 1 did not store them.
    Column("variance", FRACTION),
    _flag("slowed"),
    _required("settled_by", Text),
    _flag("uploaded"),
    _required("commitment", Text),
    _required("secret", Text),
    _required("word", Text),
    Column("named_round", WHOLE),
    Column("block", Text),  # It is null while the play waits for the beacon.
    _required("actions", Text),  # JSON: [seat, verb, choice, stake] for each action, in order.
    Column("outcome", Text),
    Column("bets", Text),
    _string("signed_name"),
    _string("public_key"),
    _string("signature"),
    # Copies of a version 1 folder each used the same waiting secret once, so the time tells those plays apart.
    Index("plays_by_commitment", "commitment", "opened_at", unique=True),
    Index("plays_by_nonce", "cabinet", "nonce"),
    Index("plays_by_time", "ended_at", "play"),
    Index("one_open_play", "cabinet", unique=True, sqlite_where=PLAY_IS_OPEN),
)

accounts = _table(
    "accounts",
    _reference("play", key=True),
    _reference("visit", key=True),
    _reference("cabinet"),
    _required("staked", WHOLE),
    _required("paid", WHOLE),
    rowid=False,
)

scores = _table(
    "scores",
    _reference("visit", key=True),
    _key("game", Text),
    _key("chart", Text),
    _reference("cabinet"),
    _required("value", WHOLE),
    _required("set_at", WHOLE),
    _required("shown_at", WHOLE),
    _flag("slowed"),
    Index("scores_by_value", "game", "chart", text("value DESC"), "set_at"),
    Index("scores_by_time", "game", "chart", "set_at"),
    rowid=False,
)

coins = _table(
    "coins",
    _key("coin"),
    _required("uid", Text),
    _reference("cabinet"),
    _required("inserted_at", WHOLE),
    _flag("uploaded"),
    Index("coins_by_uid", "uid", unique=True),
)

hours = _table(
    "hours",  # The operator's totals since the last reset.
    _reference("cabinet", key=True),
    _key("hour"),
    _key("game", Text),
    _required("plays", WHOLE),
    _required("staked", WHOLE),
    _required("paid", WHOLE),
    _required("expected", FRACTION),
    _required("variance", FRACTION),
    rowid=False,
)

pairing_codes = _table(
    "pairing_codes",
    _key("code_hash", Text),
    _reference("cabinet"),
    _required("expires_at", WHOLE),
    Column("used_at", WHOLE),
)

notices = _table(
    "notices",
    _reference("cabinet", key=True),
    _key("uid", Text),  # The cabinet makes it, so that a notice that is sent twice is kept once.
    _required("raised_at", WHOLE),
    _required("text", Text),
    Column("dismissed_at", WHOLE),
)

answers = _table(
    "answers",  # A request that is sent again gets the answer that is kept here.
    _reference("cabinet", key=True),
    _key("request_id", Text),
    _required("request_hash", Text),
    _required("answer", Text),
    _required("answered_at", WHOLE),
)

attempts = _table(
    "attempts",  # Guesses at a password or a code are counted here, so that every worker knows of them.
    _key("kind", Text),
    _key("source", Text),
    _required("first_at", WHOLE),
    _required("count", WHOLE),
)


def time_from_ms(ms: int) -> datetime:
    """A garbled time is brought into range, so that it cannot stop a whole table from being shown."""
    return datetime.fromtimestamp(min(max(ms, 0), LATEST_MS) // MS_PER_SECOND, UTC)
