"""The `odds` command."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

import click

from cabinet.commands.terminal import Status, format_table, print_error
from cabinet.contract.game import Game, checked_odds, find_games
from cabinet.contract.pages import Check, Section

WIDTH = 79
INDENT = "  "


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON, with prices in hundredths.")
def odds(as_json: bool) -> Status:
    """Work out every price and return, and check them."""
    games = find_games()
    checks = {game.id: game.check() for game in games.values()}
    if as_json:
        print(json.dumps({game.id: checked_odds(game) for game in games.values()}))
    else:
        print("\n\n".join("\n".join(_game_lines(game, checks[game.id])) for game in games.values()))
    failed = [f"{game}: {check.claim}" for game, claims in checks.items() for check in claims if not check.holds]
    for claim in failed:
        print_error(f"This check does not hold. {claim}")
    return Status.DOES_NOT_HOLD if failed else Status.OK


def _game_lines(game: Game[Any], checks: Sequence[Check]) -> Iterator[str]:
    heading = f"{game.title} ({game.id})"
    yield from (heading, "=" * len(heading))
    for section in game.odds_tables():
        yield from _section_lines(section)
    yield "\nChecks"
    for check in checks:
        verdict = f"{INDENT}{'holds' if check.holds else 'FAILS'}  "
        yield textwrap.fill(check.claim, WIDTH, initial_indent=verdict, subsequent_indent=" " * len(verdict))


def _section_lines(section: Section) -> Iterator[str]:
    yield f"\n{section.title}"
    for paragraph in section.paragraphs:
        yield textwrap.fill(paragraph, WIDTH, initial_indent=INDENT, subsequent_indent=INDENT)
    if section.rows:
        rows = [section.header, *section.rows] if section.header else section.rows
        yield textwrap.indent(format_table(rows), 2 * INDENT)
