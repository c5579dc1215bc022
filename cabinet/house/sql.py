"""The few things that differ between SQLite and PostgreSQL. Outside `transaction`, each statement commits."""

import importlib
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, cast

from sqlalchemy import BigInteger, ColumnElement, Connection, Executable, NullPool, Row, create_engine, event, func
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

BEGIN_WRITING = {"sqlite": "BEGIN IMMEDIATE", "postgresql": "BEGIN"}
BEGIN_READING = {"sqlite": "BEGIN", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}
ROWS_AT_A_TIME = 2000

_adopted: ContextVar[sqlite3.Connection] = ContextVar("adopted")
# Every SQLite connection shares this engine, so each statement is compiled only once.
SQLITE = create_engine(
    "sqlite://", creator=_adopted.get, poolclass=NullPool, pool_reset_on_return=None, hide_parameters=True
)
# SQLite's own errors have the codes that tell damage from a full disk.
event.listen(SQLITE, "handle_error", lambda context: context.original_exception, retval=True)


def adopt(connection: sqlite3.Connection) -> Connection:
    """Return a SQLAlchemy connection that runs on this one, and closes it when it is closed."""
    token = _adopted.set(connection)
    try:
        return SQLITE.connect()
    finally:
        _adopted.reset(token)


def driver_of(database: Connection) -> sqlite3.Connection:
    """Return the connection that `adopt` was given, for work on the file itself."""
    return cast(sqlite3.Connection, database.connection.driver_connection)


@contextmanager
def transaction(database: Connection, *, read_only: bool = False) -> Iterator[None]:
    """Commit when the block ends, or roll back if it raises. A read-only transaction sees one snapshot."""
    try:
        database.exec_driver_sql((BEGIN_READING if read_only else BEGIN_WRITING)[database.dialect.name])
        yield
        database.commit()
    except BaseException:
        database.rollback()
        raise


def streamed(database: Connection, query: Executable) -> Iterator[Row[Any]]:
    """Yield rows without holding them all in memory. PostgreSQL can do that only inside a transaction."""
    with database.execute(query, execution_options={"yield_per": ROWS_AT_A_TIME}) as rows:
        yield from rows


def upsert(database: Connection, build: Callable[[Any], Executable]) -> Executable:
    """Return the statement that `build` makes from this database's `insert`, which has `on_conflict_do_update`."""
    return _built(database.dialect.name, build)


@cache
def _built(dialect: str, build: Callable[[Any], Executable]) -> Executable:
    return build(importlib.import_module(f"sqlalchemy.dialects.{dialect}").insert)


def whole_sum(amounts: ColumnElement[Any]) -> ColumnElement[int]:
    """A plain sum is null when there are no rows, and PostgreSQL gives it as a decimal."""
    return func.coalesce(func.sum(amounts), 0).cast(BigInteger)


class Utf8(FunctionElement[bytes]):
    """A text column read as bytes, so that one garbled row cannot fail a whole query."""

    inherit_cache = True


@compiles(Utf8)
def _cast_to_blob(element: Utf8, compiler: SQLCompiler, **options: Any) -> str:
    return f"CAST({compiler.process(element.clauses, **options)} AS BLOB)"


@compiles(Utf8, "postgresql")
def _convert_to_utf8(element: Utf8, compiler: SQLCompiler, **options: Any) -> str:
    return f"convert_to({compiler.process(element.clauses, **options)}, 'UTF8')"
