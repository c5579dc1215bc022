"""Opens a hall's books, which are an SQLite file or a PostgreSQL database."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, Engine, QueuePool, create_engine, func, insert, inspect, make_url, select
from sqlalchemy.exc import ArgumentError

from cabinet.contract.errors import CannotRun
from cabinet.house import sql
from cabinet.house.database import connect_to_write, open_file_read_only
from cabinet.house.faults import LEDGER_ERRORS, cause_of
from cabinet.house.schema import APPLICATION_ID, VERSION, house, metadata

HALL_NAME = "hall.sqlite3"
CONNECT_SECONDS = 5
KEEPALIVES = {"keepalives_idle": 5, "keepalives_interval": 2, "keepalives_count": 3, "tcp_user_timeout": 10_000}
"""Without these, a database whose machine has vanished would be waited for for hours."""
POSTGRESQL_SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")
URL_FORMS = "Give --database a URL such as postgresql://user@host/name or sqlite:///path/to/hall.sqlite3."


def hall_engine(place: Path | str) -> Engine:
    """Return a pool of connections to a file or a URL. The tables are created if they are missing."""
    place = file_or_url(place)
    if isinstance(place, Path):
        place.parent.mkdir(parents=True, exist_ok=True)
        connect = partial(connect_to_write, place, own_cabinet=False)
        return create_engine("sqlite://", creator=connect, poolclass=QueuePool, hide_parameters=True)
    engine = _postgresql_engine(place)
    with engine.connect() as database, sql.transaction(database):
        database.execute(select(func.pg_advisory_xact_lock(APPLICATION_ID)))  # Several workers may start at once.
        if not _has_tables(database):
            metadata.create_all(database, checkfirst=False)
            database.execute(insert(house), {"version": VERSION})
    return engine


@contextmanager
def open_hall(place: Path | str, *, to_write: bool = False) -> Iterator[Connection]:
    """Open one connection, for a command. Reading creates nothing. Any failure is raised as `CannotRun`."""
    place = file_or_url(place)
    if isinstance(place, Path) and not to_write:
        with open_file_read_only(place) as database:
            yield database
        return
    try:
        engine = hall_engine(place) if to_write else _postgresql_engine(str(place))
        try:
            with engine.connect() as database:
                if not to_write and not _has_tables(database):
                    raise CannotRun("That database holds no hall's books. Check --database.")
                yield database
        finally:
            engine.dispose()
    except LEDGER_ERRORS as error:
        raise CannotRun(f"Cannot use the hall's database: {cause_of(error)}.") from error


@contextmanager
def open_server(url: str) -> Iterator[Connection]:
    """Connect to a PostgreSQL server, to make or drop a database there. Any failure is raised as `CannotRun`."""
    if isinstance(file_or_url(url), Path):
        raise CannotRun("Give --database a PostgreSQL URL, or leave it out to use SQLite.")
    engine = _postgresql_engine(url)
    try:
        with engine.connect() as server:
            yield server
    except LEDGER_ERRORS as error:
        raise CannotRun(f"Cannot use that PostgreSQL server: {cause_of(error)}.") from error
    finally:
        engine.dispose()


def file_or_url(place: Path | str) -> Path | str:
    """A URL may hold a password, so no message repeats it."""
    if isinstance(place, Path):
        return place
    try:
        url = make_url(place)
    except (ArgumentError, ValueError):
        raise CannotRun(URL_FORMS) from None
    if url.drivername == "sqlite" and url.database:
        return Path(url.database)
    if url.drivername not in POSTGRESQL_SCHEMES:
        raise CannotRun(URL_FORMS)
    return place


def _postgresql_engine(url: str) -> Engine:
    try:
        return create_engine(
            make_url(url).set(drivername="postgresql+psycopg"),
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            connect_args={"connect_timeout": CONNECT_SECONDS, "client_encoding": "utf8", **KEEPALIVES},
        )
    except ImportError as error:
        raise CannotRun("PostgreSQL needs psycopg. Install Fairground with its extra `postgres`.") from error


def _has_tables(database: Connection) -> bool:
    if not inspect(database).has_table(house.name):
        return False
    if (version := database.execute(select(house.c.version)).scalar_one()) > VERSION:
        raise CannotRun(
            f"That database holds a version {version} ledger from a newer Fairground, and this one reads up to version"
            f" {VERSION}. It has not been touched. Upgrade Fairground."
        )
    return True
