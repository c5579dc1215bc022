"""Runs the hall's workers under uvicorn."""

import gc
import logging
import os
import signal
import socket
import ssl
import sys
from pathlib import Path

import msgspec
import uvicorn
from litestar import Litestar
from sqlalchemy import Connection, event, select

from cabinet.contract.errors import CannotRun
from cabinet.contract.game import find_games, load_games
from cabinet.hall.app import create_app
from cabinet.hall.worker import Hall
from cabinet.house.hall_database import hall_engine
from cabinet.house.schema import PLAY_IS_OPEN, plays
from cabinet.settings.folders import find_folders

PLAN_VARIABLE = "FAIRGROUND_HALL_PLAN"
KEEP_ALIVE_SECONDS = 75
SHUTDOWN_SECONDS = 5
MOST_CONNECTIONS = 4000
SWITCH_SECONDS = 0.0005
"""Each statement gives up the GIL. Beside a busy page, a bet would otherwise wait 5 ms to get it back each time."""
POSTGRESQL_SETTINGS = (
    # A worker whose machine vanishes in a transaction would otherwise keep its cabinet locked.
    "SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '30s';"
    # The planner overestimates the query for the best scores, and would spend 30 ms compiling it each time.
    "SET jit = off"
)

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s [%(process)d] %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "INFO"},
    "loggers": {"uvicorn": {"level": "WARNING"}, "psycopg": {"level": "ERROR"}},
}

log = logging.getLogger(__name__)


class Plan(msgspec.Struct, frozen=True):
    """What a worker needs to start. Workers are new processes, so it reaches them through the environment."""

    database: str
    is_file: bool
    data_dir: str
    config_file: str
    outage_seconds: float


def check_address(host: str, port: int) -> int:
    """Return the port, or a free one in place of 0. uvicorn would only log a failure, and exit with 1."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as trial:
            return int(trial.getsockname()[1])
    except (OSError, TypeError) as error:  # A name that cannot be encoded raises TypeError.
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise CannotRun(f"Cannot listen on {host}:{port}: {cause}. Choose another address with --listen.") from error


def check_certificate(path: Path) -> None:
    try:
        ssl.create_default_context(ssl.Purpose.CLIENT_AUTH).load_cert_chain(path, password="")
    except OSError as error:
        raise CannotRun(f"{path} must be a PEM file with a certificate and its unencrypted private key.") from error


def check_open_plays(database: Connection) -> None:
    """A cabinet can do nothing until its open play is settled, and that needs the game's rules."""
    if missing := database.scalar(select(plays.c.game).where(PLAY_IS_OPEN, plays.c.game.not_in(find_games()))):
        raise CannotRun(f"The hall has an open play of {missing!r}, a game that is not installed. Install it again.")


def run(plan: Plan, host: str, port: int, workers: int, certificate: Path | None) -> None:
    """Serve until SIGTERM or SIGINT, and then finish the requests that are under way."""
    os.environ[PLAN_VARIABLE] = msgspec.json.encode(plan).decode()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: sys.exit())  # uvicorn raises the signal again once it has shut down.
    uvicorn.run(
        f"{__name__}:{start_worker.__name__}",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        ssl_certfile=certificate,
        ws="none",
        log_config=LOGGING,
        access_log=False,
        server_header=False,
        limit_concurrency=MOST_CONNECTIONS,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )


def start_worker() -> Litestar:
    plan = msgspec.json.decode(os.environ[PLAN_VARIABLE], type=Plan)
    engine = hall_engine(Path(plan.database) if plan.is_file else plan.database)
    if not plan.is_file:
        engine.dispose()  # The connection that made the tables lacks the settings.
        event.listen(engine, "connect", lambda connection, _: connection.execute(POSTGRESQL_SETTINGS))
    games, problems = load_games(presentable=False)
    for problem in problems:
        log.warning(problem)
    folders = find_folders(Path(plan.data_dir), Path(plan.config_file))
    hall = Hall(engine, games, folders, outage_seconds=plan.outage_seconds)
    app = create_app(hall)
    app.on_shutdown += [hall.close, lambda: log.info("The worker has stopped")]
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()  # A full collection would otherwise walk every module, while bets wait.
    log.info("The worker is ready, with the key %s", hall.config.signer.key)
    return app
