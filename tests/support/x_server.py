"""An X server of the test's own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest


@contextmanager
def x_server(*also_needed):
    """Gives its DISPLAY. Without the tools the test is skipped, except in CI, where it must run."""
    missing = [tool for tool in ("Xvfb", "xdotool", *also_needed) if not shutil.which(tool)]
    if missing and os.environ.get("CI") != "true":
        pytest.skip(f"needs {', '.join(missing)}")
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
