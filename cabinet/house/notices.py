"""What the house has to tell the operator."""

import logging

log = logging.getLogger(__name__)


class Notices(list[str]):
    """The notices of this run, oldest first. Any thread may add one."""

    def add(self, notice: str) -> None:
        """Keep and log the notice. A lasting fault is reported only once."""
        if notice not in self:
            log.warning("%s", notice)
            self.append(notice)
