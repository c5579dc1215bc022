"""Links the benchmark's cabinet to a throwaway hall, which listens only on this machine."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cabinet.contract.errors import CannotRun
from cabinet.hall import pairing
from cabinet.house.hall_database import HALL_NAME, open_hall
from cabinet.house.keeper import RuleBook
from cabinet.house.local import LocalHouse
from cabinet.house.remote.client import pair
from cabinet.house.remote.hall_link import HallLink
from cabinet.house.schema import MS_PER_SECOND
from cabinet.house.sql import transaction
from cabinet.tools.hall_bench.harness import serving
from cabinet.tools.hall_bench.load import HOST


@contextmanager
def throwaway_link(own: LocalHouse, folder: Path, rules: RuleBook) -> Iterator[HallLink]:
    (hall_folder := folder / "hall").mkdir()
    with open_hall(hall_folder / HALL_NAME, to_write=True) as books, transaction(books):
        code = pairing.add(books, "Bench", int(time.time() * MS_PER_SECOND)).code
    with serving(hall_folder, None, workers=1) as (port, _):
        pair(folder, f"{HOST}:{port}", code)
        with closing(HallLink(own, folder, rules)) as link:
            yield link
            if link.hall is None:
                raise CannotRun("The throwaway hall stopped answering, so the figures are not a linked cabinet's.")
