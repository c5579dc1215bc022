"""Examine this machine and the settings, and give the cure for each problem."""

import argparse
import json
from collections.abc import Mapping

from cabinet.commands.terminal import Status
from cabinet.settings import Settings, setting_value
from cabinet.settings.schema import KINDS

NAME_WIDTH = 18


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    from cabinet.tools.doctor import examine

    settings, findings = examine(args.folders)
    facts = {part: finding.facts for part, finding in findings.items()}
    problems = [problem for finding in findings.values() for problem in finding.problems]
    sections = _as_written(settings)
    if args.json:
        print(json.dumps({**facts, "settings": sections, "problems": problems}, indent=2))
    else:
        # This is what gets pasted into a request for help.
        sections["kiosk"]["pin"] = "set" if settings.kiosk.pin else None
        sections["controls"] = {job: controls for job, controls in sections["controls"].items() if controls}
        _print_parts(facts | {f"[{name}]": values for name, values in sections.items() if values})
        print(*(f"Problem: {problem}" for problem in problems) if problems else ["No problems found."], sep="\n")
    return Status.DOES_NOT_HOLD if problems else Status.OK


def _as_written(settings: Settings) -> dict[str, dict[str, object]]:
    sections: dict[str, dict[str, object]] = {}
    for name, kind in KINDS.items():
        section, key = name.split(".")
        sections.setdefault(section, {})[key] = kind.written(setting_value(settings, name))
    return sections


def _print_parts(parts: Mapping[str, Mapping[str, object]]) -> None:
    for part, facts in parts.items():
        print(part, *(f"  {name:{NAME_WIDTH}}{_text(fact)}" for name, fact in facts.items()), "", sep="\n")


def _text(fact: object) -> str:
    if isinstance(fact, list | tuple):
        fact = ", ".join(fact) or None
    return "none" if fact is None else str(fact).lower() if isinstance(fact, bool) else str(fact)
