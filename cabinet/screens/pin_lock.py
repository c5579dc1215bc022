"""The wait after a wrong PIN. It runs on real time, and continues if the PIN screen is closed."""

from dataclasses import dataclass

FIRST_WAIT_MS = 2000.0
LONGEST_WAIT_MS = 300_000.0
"""The wait is capped, so that a child who mashes the buttons cannot lock the exhibitor out."""


@dataclass(slots=True)
class PinLock:
    now_ms: float = 0.0
    """The real time that has passed, which the operator's menu also uses as its clock."""
    wait_ms: float = 0.0
    _next_wait_ms: float = FIRST_WAIT_MS

    def advance(self, real_ms: float) -> None:
        self.now_ms += real_ms
        self.wait_ms = max(0.0, self.wait_ms - real_ms)

    def opens(self, tried: str, pin: str) -> bool:
        """Each wrong try doubles the wait, during which even the right PIN is refused."""
        if self.wait_ms:
            return False
        if tried == pin:
            self._next_wait_ms = FIRST_WAIT_MS
            return True
        self.wait_ms, self._next_wait_ms = self._next_wait_ms, min(2 * self._next_wait_ms, LONGEST_WAIT_MS)
        return False
