"""The `hall-bench` command."""

import json

import click

from cabinet.commands.flags import chosen_folders, json_flag
from cabinet.commands.terminal import Status, format_table

MOST_CABINETS = 1000
LONGEST_SECONDS = 3600
PACED_SECONDS, FLAT_OUT_SECONDS = 600, 30


@click.command("hall-bench")
@json_flag
@click.option("--cabinets", type=click.IntRange(1, MOST_CABINETS), default=300, metavar="N", help="Default: 300.")
@click.option(
    "--seconds",
    type=click.IntRange(1, LONGEST_SECONDS),
    metavar="S",
    help=f"Default: {PACED_SECONDS}, or {FLAT_OUT_SECONDS} flat out.",
)
@click.option("--flat-out", is_flag=True, help="Never pause. On PostgreSQL, also run pgbench.")
@click.option("--database", metavar="URL", help="Make a throwaway database on this PostgreSQL server.")
@click.option("--workers", type=click.IntRange(min=1), default=1, metavar="N", help="As for serve.")
def hall_bench(
    as_json: bool, cabinets: int, seconds: int | None, flat_out: bool, database: str | None, workers: int
) -> Status:
    """Time a throwaway hall while simulated cabinets play."""
    from cabinet.tools.hall_bench.harness import measure

    seconds = seconds or (FLAT_OUT_SECONDS if flat_out else PACED_SECONDS)
    report = measure(chosen_folders().data, database, workers, cabinets, seconds, paced=not flat_out)
    rows = [(name.replace("_", " "), str(figure)) for name, figure in report.items() if figure is not None]
    print(json.dumps(report, indent=2) if as_json else format_table(rows))
    return Status.OK if report["balanced"] else Status.DOES_NOT_HOLD
