"""Shows a version 1 ledger as version 2, through temporary views. Reports read them, and the migration copies them."""

import hashlib
import sqlite3
from importlib.resources import files

from sqlalchemy import Column, TextClause
from sqlalchemy.schema import DefaultClause

from cabinet.house.schema import BY_CABINET, OWN_CABINET, VERSION, metadata

UID_DIGITS = 32
VISIT_UID = "derived_uid('visit', visit, seat, started_at)"

# Version 1 counted coins but did not record their times. If N were spent since the operator last reset the audit,
# they take the start times of the first N visits after that reset.
COIN_VISITS = """(
    SELECT * FROM {old}.visits WHERE started_at >= (SELECT started_at FROM {old}.period) ORDER BY visit
    LIMIT coalesce((SELECT max(period.coins - till.coins, 0) FROM {old}.period, {old}.till), 0)
)"""
ACTIONS = """(
    SELECT json_group_array(json_array(seat, verb, choice, stake))
    FROM (SELECT * FROM {old}.actions WHERE nonce = source.nonce ORDER BY step)
)"""

SOURCES = {
    "house": "(SELECT 1)",
    "cabinets": "(SELECT 1)",
    "coins": COIN_VISITS,
    **{name: f"{{old}}.{name}" for name in ("visits", "plays", "accounts", "scores", "hours")},
}
"""These give each table's rows, in an order that satisfies the foreign keys."""

EXPRESSIONS = {
    "house": {"version": str(VERSION)},
    "cabinets": {
        "next_nonce": "coalesce((SELECT nonce FROM {old}.next_seal), 0)",
        "next_secret": "coalesce((SELECT secret FROM {old}.next_seal), '')",
        "next_commitment": "coalesce((SELECT commitment FROM {old}.next_seal), '')",
        "word": "coalesce((SELECT word FROM {old}.next_seal), '')",
        "coins": "(SELECT coins FROM {old}.till)",
        **{
            f"period_{name}": f"coalesce((SELECT {name} FROM {{old}}.period), 0)"
            for name in ("started_at", "visits", "visit_ms", "coins")
        },
    },
    "coins": {"coin": "visit", "uid": f"derived_uid('coin', {VISIT_UID})", "inserted_at": "started_at"},
    "visits": {"uid": VISIT_UID},
    "plays": {
        "play": "nonce",
        "acted_at": "coalesce(ended_at, opened_at)",
        "shown_at": "ended_at",
        "staked": "(SELECT coalesce(sum(staked), 0) FROM {old}.accounts WHERE nonce = source.nonce)",
        "paid": "(SELECT coalesce(sum(paid), 0) FROM {old}.accounts WHERE nonce = source.nonce)",
        "settled_by": f"'{BY_CABINET}'",
        "actions": ACTIONS,
    },
    "accounts": {"play": "nonce"},
    "scores": {"shown_at": "set_at"},
}
"""A column that is not listed keeps its version 1 value, or takes its default if version 1 had no such column."""


def tables_script() -> str:
    return files("cabinet.house").joinpath("version_1.sql").read_text(encoding="utf-8")


def derived_uid(*parts: object) -> str:
    """The parts never change once their row is written, so every copy of a ledger derives the same id."""
    return hashlib.sha256("/".join(map(str, parts)).encode()).hexdigest()[:UID_DIGITS]


def create_views(database: sqlite3.Connection, old: str = "main", prefix: str = "") -> None:
    """Add a view of the schema `old` for each table. With no prefix, the views hide the tables of the same names."""
    database.create_function("derived_uid", -1, derived_uid, deterministic=True)
    database.execute("PRAGMA temp_store = MEMORY")  # There may be no disk to write to.
    for table, source in SOURCES.items():
        kept = {name for (name,) in database.execute("SELECT name FROM pragma_table_info(?, ?)", (table, old))}
        known = {name: name for name in kept} | {"cabinet": str(OWN_CABINET)} | EXPRESSIONS.get(table, {})
        columns = (f"{known.get(each.name) or _default(each)} AS {each.name}" for each in metadata.tables[table].c)
        view = f"CREATE TEMP VIEW {prefix}{table} AS SELECT {', '.join(columns)} FROM {source} AS source"
        database.execute(view.format(old=old))


def _default(column: Column[object]) -> str:
    default = column.server_default
    return default.arg.text if isinstance(default, DefaultClause) and isinstance(default.arg, TextClause) else "NULL"
