"""The `doctor` command."""

import json
from collections.abc import Mapping

import click

from cabinet.commands.flags import chosen_folders, json_flag
from cabinet.commands.terminal import Status, safe_message
from cabinet.contract.echo import printable
from cabinet.settings import Settings, setting_value
from cabinet.settings.schema import KINDS

NAME_WIDTH = 18


@click.command()
@json_flag
def doctor(as_json: bool) -> Status:
    """Check this machine, the ledger and the settings.

    Each problem comes with a way to fix it.
    """
    from cabinet.tools.doctor import examine

    settings, findings = examine(chosen_folders())
    facts = {part: finding.facts for part, finding in findings.items()}
    problems = [problem for finding in findings.values() for problem in finding.problems]
    sections = _as_written(settings)
    if as_json:
        print(json.dumps({**facts, "settings": sections, "problems": problems}, indent=2))
    else:
        # People paste this report into requests for help, so it says only whether there is a PIN.
        sections["kiosk"]["pin"] = "set" if settings.kiosk.pin else None
        sections["kiosk"]["staff_pin"] = "set" if settings.kiosk.staff_pin else None
        sections["controls"] = {job: controls for job, controls in sections["controls"].items() if controls}
        _print_parts(facts | {f"[{name}]": values for name, values in sections.items() if values})
        print("\n".join(f"Problem: {safe_message(problem)}" for problem in problems) or "No problems found.")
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
    return "none" if fact is None else str(fact).lower() if isinstance(fact, bool) else printable(str(fact))
