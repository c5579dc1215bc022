"""Keeps a result off the board until its cabinet says that the players have seen it."""

from sqlalchemy import bindparam, select, update

from cabinet.hall.worker import Hall
from cabinet.house.keeper import Keeper
from cabinet.house.schema import plays, scores

LATEST_PLAYS = 10
"""A status affects only this many of its cabinet's latest plays. An earlier one is shown when its time is up."""

HELD_BACK = select(*plays.c["play", "nonce", "game", "ended_at"]).where(
    plays.c.cabinet == bindparam("owner"),
    plays.c.nonce.between(bindparam("first"), bindparam("last")),
    plays.c.shown_at > bindparam("now"),
)
SHOW_PLAY = update(plays).where(plays.c.play == bindparam("row"))
SHOW_SCORES = update(scores).where(
    scores.c.game == bindparam("of_game"),
    scores.c.chart.in_(bindparam("charts", expanding=True)),
    scores.c.set_at == bindparam("ended_at"),
    scores.c.cabinet == bindparam("owner"),
)


def note_seen(hall: Hall, keeper: Keeper, seen_before: int) -> None:
    """Show the results that have been seen, and start the time-out of the others again. None is ever hidden again."""
    database, owner, now, last = keeper.ledger.database, keeper.ledger.cabinet, hall.now(), keeper.cabinet.next_nonce
    latest = {"owner": owner, "first": last - LATEST_PLAYS, "last": last, "now": now}
    for row, nonce, game, ended_at in database.execute(HELD_BACK, latest).all():
        shown = {"shown_at": now if nonce < seen_before else now + hall.config.held_back_ms}
        database.execute(SHOW_PLAY, {"row": row, **shown})
        charts = list(hall.games[game].charts) if game in hall.games else []
        of_play = {"owner": owner, "of_game": game, "charts": charts, "ended_at": ended_at}
        database.execute(SHOW_SCORES, of_play | shown)
