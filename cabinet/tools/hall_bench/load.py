"""Simulated cabinets. They write HTTP by hand, because a full client costs more than the hall's answer does."""

import asyncio
import re
import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from time import perf_counter

import msgspec

from cabinet.contract.errors import CannotRun
from cabinet.contract.intents import FIRST_SEAT
from cabinet.house import wire
from cabinet.tools.hall_bench.scripts import Script

HOST = "127.0.0.1"
PLAYS_A_VISIT = 8
RETRY_SECONDS = 0.1
ARRIVAL_SECONDS = 10
"""At people's pace, the cabinets start at random moments within this time."""
CONTENT_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
REPLY = msgspec.json.Decoder(wire.Reply)


@dataclass
class Measurements:
    seconds: list[float] = field(default_factory=list)
    """How long each answer took."""
    counts: Counter[str] = field(default_factory=Counter)


class SimulatedCabinet:
    """Makes the calls that a kiosk does. Its draws differ from a script's, so the hall declines some of its steps."""

    def __init__(self, port: int, measured: Measurements, random: Random) -> None:
        self._port, self._measured, self._random = port, measured, random
        self._token, self._instance, self._run = secrets.token_hex(32), secrets.token_hex(8), secrets.token_hex(8)
        self._number = 0
        self._open_nonce: int | None = None

    async def pair(self, code: str) -> None:
        self._reader, self._writer = await asyncio.open_connection(HOST, self._port)
        await self._call(wire.PAIRING, wire.Pairing(code, self._token, self._instance))
        await self._ask(wire.StartRun())

    async def play(self, scripts: Sequence[Sequence[Script]], *, paced: bool) -> None:
        """Play one visit after another, until cancelled."""
        await asyncio.sleep(self._random.uniform(0, ARRIVAL_SECONDS) * paced)
        plays = self._random.randint(1, PLAYS_A_VISIT)  # This keeps the first visits from all ending together.
        while True:
            await self._ask(wire.StartVisit(FIRST_SEAT))
            for _ in range(plays):
                await self._follow(self._random.choice(self._random.choice(scripts)), paced)
                await self._call(wire.STATUS, wire.Status(seen_before=wire.LARGEST_COUNT))
            ended = await self._ask(wire.EndVisits())
            if isinstance(ended, wire.Ended) and ended.visits[FIRST_SEAT].ranks:
                await self._ask(wire.Sign(ended.visits[FIRST_SEAT].visit, "BOT"))
            await self._call(wire.CHARTS)
            plays = PLAYS_A_VISIT

    def close(self) -> None:
        self._writer.close()

    async def _follow(self, script: Script, paced: bool) -> None:
        for number, (seconds_before, actions) in enumerate(script.steps):
            if paced:
                await asyncio.sleep(seconds_before)
            nonce = self._open_nonce or 0
            await self._ask(wire.Act(nonce, actions) if number else wire.Open(script.game, actions))
            if self._open_nonce is None:
                return
        await self._ask(wire.Abandon())

    async def _ask(self, command: wire.Command) -> wire.Result:
        self._number += 1
        reply = REPLY.decode(await self._call(wire.REQUESTS, wire.Request(self._run, self._number, command)))
        self._open_nonce = reply.state.open_nonce
        self._measured.counts["declined"] += isinstance(reply.result, wire.Declined)
        return reply.result

    async def _call(self, path: str, body: msgspec.Struct | None = None) -> bytes:
        content = msgspec.json.encode(body) if body else b""
        request = (
            f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: {HOST}\r\nAuthorization: Bearer {self._token}\r\n"
            f"{wire.INSTANCE_HEADER}: {self._instance}\r\nContent-Length: {len(content)}\r\n\r\n"
        ).encode() + content
        began = perf_counter()
        while True:
            self._writer.write(request)
            head = await self._reader.readuntil(b"\r\n\r\n")
            answer = await self._reader.readexactly(int(CONTENT_LENGTH.findall(head)[0]))
            if head.startswith(b"HTTP/1.1 200"):
                self._measured.seconds.append(perf_counter() - began)
                return answer
            problem = msgspec.json.decode(answer, type=wire.Problem)
            if problem.fault not in (wire.Fault.BUSY, wire.Fault.UNAVAILABLE):
                raise CannotRun(f"The hall turned a simulated cabinet away: {problem.reason}")
            self._measured.counts["sent_again"] += 1
            await asyncio.sleep(RETRY_SECONDS)


async def run_load(
    port: int, codes: Sequence[str], scripts: Sequence[Sequence[Script]], seconds: float, *, paced: bool
) -> Measurements:
    measured = Measurements()
    cabinets = [SimulatedCabinet(port, measured, Random(seed)) for seed in range(len(codes))]
    for cabinet, code in zip(cabinets, codes, strict=True):
        await cabinet.pair(code)
    measured.seconds.clear()
    measured.counts.clear()
    tasks = [asyncio.create_task(cabinet.play(scripts, paced=paced)) for cabinet in cabinets]
    failed, _ = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
    for task, cabinet in zip(tasks, cabinets, strict=True):
        task.cancel()
        cabinet.close()
    for task in failed:
        task.result()
    return measured
