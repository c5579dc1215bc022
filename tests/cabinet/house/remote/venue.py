"""A real hall behind a network that fails from a seed, and cabinets linked to it, all on one clock."""

import itertools
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import cache, partial
from random import Random

import httpx
from litestar.testing import TestClient
from sqlalchemy import select

from cabinet.contract.game import find_games
from cabinet.hall.app import create_app
from cabinet.hall.outages import settle_silent_cabinets
from cabinet.hall.worker import Hall
from cabinet.house.hall_database import HALL_NAME, hall_engine
from cabinet.house.opening import memory_house, open_house
from cabinet.house.remote.client import pair
from cabinet.house.remote.hall_link import HallLink
from cabinet.house.remote.linked import LinkedHouse
from cabinet.settings import Settings
from cabinet.settings.folders import find_folders
from cabinet.testing.player import FRAME_MS
from cabinet.tools.autoplay import repeatable_secrets
from tests.cabinet.hall.terminal import Clock, books_of, new_code
from tests.support.visitor import Visitor

URL = "http://hall.test:8420"
RULES = {name: game.rules for name, game in find_games().items()}
FAULTS = ("lost request", "lost reply", "sent twice", "held back", "bad gateway")


class Network(httpx.BaseTransport):
    """Hands each call to the hall's application in this process, so it opens no socket."""

    def __init__(self, client):
        self.down = False
        self.fault_rate = 0.0
        self.lateness = 0.3
        """The chance that a call is overtaken by one that was held back."""
        self.random = Random(1)
        self.next_faults = []
        """These happen to the next calls, in order."""
        self.faults = []
        self._client = client
        self._held_back = []

    def handle_request(self, request):
        if self.down:
            raise httpx.ConnectError("The network is down.")
        fault = self._choose_fault()
        if fault == "held back":
            self._held_back.append(request)
        elif self._held_back and self.random.random() < self.lateness:
            self.deliver_held_back()
        if fault in ("lost request", "held back"):
            raise httpx.ReadTimeout(fault)
        responses = [self._deliver(request) for _ in range(2 if fault == "sent twice" else 1)]
        if fault == "lost reply":
            raise httpx.ReadTimeout(fault)
        return httpx.Response(502, text="<h1>Bad Gateway</h1>") if fault == "bad gateway" else responses[-1]

    def deliver_held_back(self):
        return self._deliver(self._held_back.pop(0))

    def _choose_fault(self):
        if self.next_faults:
            return self.next_faults.pop(0)
        if self.random.random() < self.fault_rate:
            self.faults.append(self.random.choice(FAULTS))
            return self.faults[-1]
        return None

    def _deliver(self, request):
        path = request.url.raw_path.decode()
        response = self._client.request(request.method, path, headers=request.headers, content=request.content)
        return httpx.Response(response.status_code, content=response.content)


@cache
def _app():
    return create_app(None)


def app_for(hall):
    """The tests share one application, because it takes longer to make than most of them take to run."""
    _app().state.hall = hall
    return _app()


class Venue:
    def __init__(self, folder, resources):
        self.folder, self.clock, self._resources = folder, Clock(), resources
        hall = Hall(hall_engine(folder / HALL_NAME), find_games(), find_folders(folder, None), clock=self.clock)
        self.hall = resources.enter_context(closing(hall))
        hall.config = replace(hall.config, secrets=repeatable_secrets(1))
        self._client = resources.enter_context(TestClient(app_for(hall)))
        self.network = Network(self._client)
        self._seeds = itertools.count(100)
        self._names = (f"Booth {number}" for number in itertools.count(1))

    @property
    def books(self):
        return books_of(self.hall)

    def rows(self, *columns):
        with self.hall.engine.connect() as database:
            return database.execute(select(*columns)).all()

    def settle_silent_cabinets(self):
        self._client.blocking_portal.call(settle_silent_cabinets, self.hall)

    def new_folder(self, *, linked=True):
        (folder := self.folder / (name := next(self._names))).mkdir()
        if linked:
            pair(folder, URL, new_code(self.hall, name), self.network)
        return folder

    def start(self, folder=None, *, on_disk=False):
        """Start a cabinet's houses, and let it greet the hall."""
        folder = folder or self.new_folder()
        opener = partial(open_house, folder) if on_disk else memory_house
        secrets = repeatable_secrets(next(self._seeds))
        own = self._resources.enter_context(closing(opener(RULES, secrets=secrets, clock=self.clock)))
        return Booth(self, folder, own)


class Booth:
    """A cabinet's houses without its screens."""

    def __init__(self, venue, folder, own):
        self.venue, self.folder, self.own = venue, folder, own
        self.link = HallLink(own, folder, RULES, transport=venue.network, clock=venue.clock, threaded=False)
        self.house = LinkedHouse(own, self.link)
        self.catch_up()
        self.link.follow()
        self.catch_up()

    def catch_up(self):
        """Make every call that is due now."""
        while self.link.connection and self.link.connection.step() <= 0:
            pass

    def pass_time(self, seconds):
        for _ in range(round(seconds * 2)):
            self.venue.clock.seconds += 0.5
            self.catch_up()

    def answer(self, future):
        self.catch_up()
        while not future.done():
            assert not self.link.lost
            self.pass_time(0.5)
        return future.result()

    def crash(self):
        """Nothing more is sent or written for the hall, and the folder's lock is free again."""
        self.own.close()


class LinkedVisitor(Visitor):
    """Each call to the hall is answered `delay_ms` after it is made. The default settings are a desktop's."""

    def __init__(self, venue, settings=None, *, delay_ms=200, booth=None, **options):
        self.venue, self.booth = venue, booth or venue.start()
        self.link = self.booth.link
        self._delay_ms, self._in_flight_ms = delay_ms, 0.0
        super().__init__(settings or Settings(), house=self.booth.house, link=self.link, **options)

    @property
    def words(self):
        return " ".join(self.text.split())

    def send(self, *intents, ms=FRAME_MS):
        self.venue.clock.seconds += ms / 1000
        if connection := self.link.connection:
            self._in_flight_ms = self._in_flight_ms + ms if connection.busy else 0.0
            if self._in_flight_ms >= self._delay_ms or not connection.busy:
                self._in_flight_ms = 0.0
                connection.step()
        super().send(*intents, ms=ms)


@contextmanager
def open_venue(folder):
    with ExitStack() as resources:
        yield Venue(folder, resources)
