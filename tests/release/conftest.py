import gc
import shutil
import signal
from typing import NamedTuple

import pygame
import pytest

from cabinet.commands import main

pytest.register_assert_rewrite("tests.release.released")


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def folder(tmp_path, request):
    """A copy of the data folder that the release left behind."""
    return shutil.copytree(request.path.parent / "fixtures" / "data", tmp_path / "data")


@pytest.fixture
def fairground(capsys, monkeypatch):
    """Runs a command in this process, on a machine with no screen, because a process can hold only one GL context."""

    def no_screen():
        raise pygame.error("no screen")

    def run(*arguments):
        capsys.readouterr()
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code or 0
        return Result(status, *capsys.readouterr())

    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    thresholds = gc.get_threshold()
    monkeypatch.setattr(pygame.display, "init", no_screen)
    # On Windows, `doctor` would otherwise close the hidden window that later tests draw in.
    monkeypatch.setattr(pygame.display, "quit", lambda: None)
    yield run
    gc.set_threshold(*thresholds)
    for number, handler in handlers.items():
        signal.signal(number, handler)
