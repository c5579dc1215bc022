"""What a visit costs, and the coins that are waiting to pay for one."""

from dataclasses import dataclass

from cabinet.input.keys import Keys
from cabinet.language import tr, tr_plural


def coins_text(coins: int) -> str:
    return tr_plural("{count} coin", "{count} coins", coins)


@dataclass(frozen=True, slots=True)
class Admission:
    free: bool
    coins: int

    @property
    def open(self) -> bool:
        return self.free or self.coins > 0

    @property
    def text(self) -> str:
        return tr("Free play") if self.free else coins_text(self.coins)

    def call(self, keys: Keys) -> str:
        if not self.open:
            return tr("Insert a coin")
        return tr("Touch to play") if keys.touch else tr("Press to play")
