"""Duels whose coins a test chooses, played on a clock that it controls."""

from concurrent.futures import Future
from dataclasses import replace

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.seat import Seat
from cabinet.contract.view import Announcement
from cabinet.house.opening import memory_house
from games.duel.rules import COINS, DRAWS_A_ROUND, RULES, replay
from games.duel.table import DuelTable
from games.duel.view import Passed, Phase, RoundOpened

FRAME_MS = 10


class Script:
    """Draws that give these tosses in turn, over and over, with one price step throughout."""

    def __init__(self, *tosses, step=3):
        self.tosses, self.step = tosses, step

    def pick(self, draw, choices):
        number, place = divmod(draw, DRAWS_A_ROUND)
        return self.step if place == COINS else "SM".index(self.tosses[number % len(self.tosses)][place])


def scripted_rules(*tosses, step=3):
    return replace(RULES, replay=lambda _, actions: replay(Script(*tosses, step=step), actions))


class SlowHouse:
    """A real house whose answers to `act` wait while it is `holding`, and which can be made to refuse."""

    def __init__(self, house):
        self.house, self.holding, self.refusal, self.held = house, False, None, []

    def __getattr__(self, name):
        return getattr(self.house, name)

    def act(self, actions):
        self.held.append((Future(), actions))
        answer = self.held[-1][0]
        if not self.holding:
            self.answer_one()
        return answer

    def answer_one(self):
        answer, actions = self.held.pop(0)
        answer.set_result(self.refusal or self.house.act(actions).result())


class Duel:
    """SUN pays 1.95× and MOON 1.93× unless a test says otherwise."""

    def __init__(self, *tosses, step=3, frame_ms=FRAME_MS, seats=(1,)):
        self.house = SlowHouse(memory_house({"duel": scripted_rules(*tosses, step=step)}))
        self.table = DuelTable(self.house, [Seat(number) for number in seats])
        self.frame_ms, self.now, self.cues, self.views = frame_ms, 0, [], []

    @property
    def view(self):
        return self.table.view()

    def frame(self):
        self.table.advance(self.frame_ms)
        self.now += self.frame_ms
        self.cues += self.table.take_cues()
        self.views.append(self.view)

    def wait(self, ms):
        for _ in range(round(ms / self.frame_ms)):
            self.frame()
        return self

    def until(self, reached):
        deadline = self.now + 60_000
        while not (self.view.phase is reached if isinstance(reached, Phase) else reached(self.view)):
            assert self.now < deadline, f"stuck in {self.view.phase}"
            self.frame()
        return self

    def press(self, what="", seat=None):
        """By every seat, unless one is named."""
        for number in [seat] if seat else self.table.seats:
            self.table.handle(Intent(what, number) if isinstance(what, Verb) else Intent(Verb.PRESS, number, what))
        self.frame()
        return self

    def leave_seat(self, seat):
        self.table.seats[seat].gone = True
        self.table.parted(self.table.seats[seat])
        self.frame()
        return self

    def ready(self):
        """Go on from the lobby or a review to a bet that is armed."""
        return self.press().until(lambda view: view.phase is Phase.BET and view.player.armed)

    def play(self, what=Verb.BIG_LEFT):
        return self.ready().press(what).until(lambda view: view.phase in (Phase.REVIEW, Phase.KNOCKOUT))

    def play_each(self, *choices):
        """A round in which the seats choose these, in order."""
        self.ready()
        for seat, choice in zip(self.table.seats, choices, strict=True):
            self.press(choice, seat)
        return self.until(lambda view: view.phase is Phase.REVIEW or view.ending_shown)

    @property
    def said(self):
        return [cue.text for cue in self.heard(Announcement)]

    @property
    def passed(self):
        """The seats that have passed in this round."""
        opened = self.cues.index(RoundOpened(self.view.round))
        return {cue.seat for cue in self.cues[opened:] if isinstance(cue, Passed)}

    def heard(self, kind):
        return [cue for cue in self.cues if isinstance(cue, kind)]
