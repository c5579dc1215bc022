"""Tries a cabinet's link for `doctor`. It only reads, so it does not disturb a cabinet that is running."""

from contextlib import closing, suppress
from pathlib import Path

from cabinet.contract.errors import CannotRun
from cabinet.house import wire
from cabinet.house.batches import count_plays_to_upload
from cabinet.house.database import open_read_only
from cabinet.house.remote.client import HallClient, NoAnswerError, TurnedAwayError
from cabinet.house.remote.link_file import Link


def examine_link(link: Link, data_dir: Path) -> tuple[dict[str, object], list[str]]:
    """Return the facts, which never include the token, and the problems."""
    facts: dict[str, object] = {"state": "connected", "url": link.url, "name": link.name, "plays_to_upload": None}
    with suppress(CannotRun), open_read_only(data_dir) as database:  # The ledger's faults are reported elsewhere.
        facts["plays_to_upload"] = count_plays_to_upload(database)
    try:
        with closing(HallClient(link, data_dir)) as client:
            client.get(wire.CHARTS, wire.Charts)
    except NoAnswerError as silence:
        return facts | {"state": "no answer"}, [f"{silence} Until it answers, the cabinet plays on its own ledger."]
    except TurnedAwayError as turned_away:
        return facts | {"state": "refused"}, [f"The hall turns this cabinet away. {turned_away.reason}"]
    return facts, []
