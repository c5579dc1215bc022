"""The least that a cabinet does to talk to a hall."""

import secrets
import time

import msgspec

from cabinet.hall import pairing
from cabinet.house import wire
from cabinet.house.sql import transaction
from cabinet.reports.books import read_books


class Clock:
    def __init__(self):
        self.seconds = time.time()

    def __call__(self):
        return self.seconds


def change_books(hall, job, *args):
    with hall.engine.connect() as database, transaction(database):
        return job(database, *args)


def books_of(hall):
    with hall.engine.connect() as database:
        return read_books(database, hall.games)


def new_code(hall, name):
    return change_books(hall, pairing.add, name, hall.now()).code


class Terminal:
    def __init__(self, hall, client, token=None, instance=None):
        self.hall, self.client = hall, client
        self.token, self.instance = token or secrets.token_hex(32), instance or secrets.token_hex(8)
        self.run = self.state = None

    def call(self, path, body=None, answer=None, **query):
        """Returns the answer, or the problem."""
        headers = {"Authorization": f"Bearer {self.token}", wire.INSTANCE_HEADER: self.instance}
        content = None if body is None else msgspec.json.encode(body)
        method = "GET" if body is None else "POST"
        response = self.client.request(method, path, content=content, headers=headers, params=query)
        return msgspec.json.decode(response.content, type=answer if response.is_success else wire.Problem)

    def use_code(self, code):
        return self.call(wire.PAIRING, wire.Pairing(code, self.token, self.instance), wire.HallInfo)

    def pair(self, name):
        assert self.use_code(new_code(self.hall, name)).name == name
        self.start()
        return self

    def status(self, **fields):
        return self.call(wire.STATUS, wire.Status(**fields), wire.StatusReply)

    def start(self):
        self.run, self.state = secrets.token_hex(8), self.status().state
        return self.ask(wire.StartRun())

    def request(self, command, **fields):
        return wire.Request(self.run, self.state.number + 1, command, **fields)

    def send(self, request):
        return self.call(wire.REQUESTS, request, wire.Reply)

    def ask(self, command, **fields):
        """Returns the result, or the problem."""
        reply = self.send(self.request(command, **fields))
        if isinstance(reply, wire.Problem):
            return reply
        self.state = reply.state
        return reply.result

    def act(self, *actions):
        return self.ask(wire.Act(self.state.open_nonce, actions))
