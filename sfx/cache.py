"""Caches clips on disk, under a key that changes with the code. Errors are ignored, since a clip can be remade."""

import hashlib
import inspect
import logging
import os
import zlib
from functools import cache
from pathlib import Path

import numpy as np
from boltons.fileutils import atomic_save

from sfx.clips import Clip
from sfx.pcm import Pcm, from_bytes

CHECKSUM_BYTES = 4
KEY_DIGITS = 16

log = logging.getLogger(__name__)


class Cache:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder

    def holds(self, clip: Clip) -> bool:
        """Checks only that the file exists. It may still be damaged."""
        return self._folder is not None and os.path.isfile(self._folder / _file_name(clip))  # noqa: PTH113

    def load(self, clip: Clip) -> Pcm | None:
        """Returns None if the file is missing, out of date or damaged."""
        if self._folder is None:
            return None
        try:
            data = (self._folder / _file_name(clip)).read_bytes()
        except OSError:
            return None
        checksum, body = data[:CHECKSUM_BYTES], memoryview(data)[CHECKSUM_BYTES:]
        return from_bytes(body) if body and checksum == _checksum(body) else None

    def store(self, clip: Clip, pcm: Pcm) -> None:
        if self._folder is None:
            return
        body = pcm.tobytes()
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            for stale in self._folder.glob(f"{clip.name}.*.pcm"):
                stale.unlink(missing_ok=True)
            # The part file matches the pattern above, so the next store removes one that a failure left behind.
            with atomic_save(str(self._folder / _file_name(clip)), part_file=f"{clip.name}.{os.getpid()}.pcm") as file:
                file.write(_checksum(body) + body)
        except OSError as error:
            log.info("Could not cache the sound %s: %s", clip.name, error)


def _checksum(body: bytes | memoryview) -> bytes:
    return zlib.crc32(body).to_bytes(CHECKSUM_BYTES)


@cache
def _file_name(clip: Clip) -> str:
    folders = Path(__file__).parent, Path(inspect.getfile(clip.render)).parent
    recipe = clip.render.__qualname__, clip.args, clip.bus.value, clip.loops, clip.level_db, np.__version__
    key = hashlib.sha256(repr((recipe, *map(_code_digest, folders))).encode()).hexdigest()
    return f"{clip.name}.{key[:KEY_DIGITS]}.pcm"


@cache
def _code_digest(folder: Path) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(folder.glob("*.py")))).hexdigest()
