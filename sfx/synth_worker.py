"""Synthesises clips in a child process, because a thread would starve while software GL holds the GIL."""

import contextlib
import logging
import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Sequence

from sfx.cache import Cache
from sfx.clips import Clip
from sfx.pcm import Pcm

CHILD_ENVIRONMENT = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_VIDEODRIVER": "dummy",
    "OPENBLAS_NUM_THREADS": "1",
    # These stop glibc from returning large arrays to the system, which would double the time to fill them.
    "MALLOC_MMAP_MAX_": "0",
    "MALLOC_TRIM_THRESHOLD_": str(2**30),
}
NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)

log = logging.getLogger(__name__)

NICENESS = 5
"""Workers yield to the main loop, but not so much that software GL starves them."""


class SynthWorker:
    """Synthesises a batch of clips. The child writes to a temporary file, because a pipe could fill and block."""

    def __init__(self, clips: Sequence[Clip], cache: Cache) -> None:
        self.clips = clips
        request = pickle.dumps((clips, cache))
        with contextlib.ExitStack() as files:
            self._output = files.enter_context(tempfile.TemporaryFile())
            self._errors = files.enter_context(tempfile.TemporaryFile())
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=self._output,
                stderr=self._errors,
                env=os.environ | CHILD_ENVIRONMENT | {"PYTHONPATH": os.pathsep.join(sys.path)},
                creationflags=NO_CONSOLE,
            )
            self._files = files.pop_all()
        assert self._child.stdin
        self._files.enter_context(self._child.stdin)
        with contextlib.suppress(OSError):  # A child that has already died is reported by `collect`.
            self._child.stdin.write(request)

    @property
    def done(self) -> bool:
        return self._child.poll() is not None

    def collect(self) -> dict[Clip, Pcm]:
        """Call once `done`. Returns the clips, or nothing if the child failed."""
        with self._files:
            if self._child.returncode:
                self._errors.seek(0)
                errors = self._errors.read().decode(errors="replace")
                log.warning("Could not make %s: %s", ", ".join(clip.name for clip in self.clips), errors)
                return {}
            self._output.seek(0)
            return dict(zip(self.clips, pickle.load(self._output), strict=True))

    def cancel(self) -> None:
        with self._files:
            self._child.kill()
            self._child.wait()


def _work() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    output, sys.stdout = sys.stdout.buffer, sys.stderr
    clips, cache = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    made = []
    for clip in clips:
        made.append(clip.make())
        cache.store(clip, made[-1])
    pickle.dump(made, output)
    output.flush()
    os._exit(0)  # A normal exit fails on Windows while the other thread is reading.


def _die_with_parent() -> None:
    """The parent's end of the pipe closes however the parent exits."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    _work()
