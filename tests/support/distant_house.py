"""A house that answers one request at a time after a delay, as a hall does, on a clock that the test moves."""

from collections import deque
from functools import partial

from cabinet.contract.house import SureAnswer


class DistantHouse:
    def __init__(self, house, delay_ms):
        self.refusal = None
        """If this is set, it is the answer to every request."""
        self._house, self._delay_ms = house, delay_ms
        self._requests = deque()
        self._travelled_ms = 0.0

    def __getattr__(self, name):
        return getattr(self._house, name)

    def open(self, game, actions):
        return self._ask(partial(self._house.open, game, actions))

    def act(self, actions):
        return self._ask(partial(self._house.act, actions))

    def pass_time(self, ms):
        self._travelled_ms += ms
        while self._requests and self._travelled_ms >= self._delay_ms:
            answer, request = self._requests.popleft()
            if not answer.cancelled():
                self._travelled_ms -= self._delay_ms
                answer.set_result(self.refusal or request().result())
        if not self._requests:
            self._travelled_ms = 0.0

    def _ask(self, request):
        answer = SureAnswer()
        if not self._requests:
            answer.set_running_or_notify_cancel()
        self._requests.append((answer, request))
        return answer
