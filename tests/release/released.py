"""Finds the fixtures, and compares today's output with the release's."""

import csv
import io
import json
import subprocess
import sys
from pathlib import Path

FIXTURES = Path(__file__).resolve().parent / "fixtures"
ROOT = FIXTURES.parents[2]
RECEIPTS = FIXTURES / "output" / "history.json"
PROGRAM = (sys.executable, "-m", "cabinet")


def run_program(*arguments, program=PROGRAM, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 300} | options
    return subprocess.run([*program, *map(str, arguments)], cwd=ROOT, encoding="utf-8", **options)


def parsed(text, form):
    return json.loads(text) if form == "json" else list(csv.DictReader(io.StringIO(text)))


def released(name):
    return parsed((FIXTURES / "output" / name).read_text(encoding="utf-8"), name.rpartition(".")[2])


def without_additions(now, then):
    """Today's output, less the keys that the release did not have."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [without_additions(*pair) for pair in zip(now, then, strict=True)]
    return now


def assert_keeps(now, then):
    # Comparing the text tells 2500 from 2500.0, and 1 from true.
    kept, promised = (json.dumps(each, indent=1, sort_keys=True) for each in (without_additions(now, then), then))
    assert kept == promised
