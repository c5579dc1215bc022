"""The `audit` command."""

import click
import msgspec

from cabinet.commands.flags import refuse_together
from cabinet.commands.ledger_flags import chosen_days, ledger_flags, open_ledger, range_flags
from cabinet.commands.terminal import Status, format_table, print_csv, print_error
from cabinet.contract.echo import printable, text_cell
from cabinet.contract.game import find_games
from cabinet.contract.money import amount_text
from cabinet.reports.books import Books, GameBooks, read_books

CSV_HEADER = ("game", "plays", "staked", "paid", "open_plays", "visits", "granted", "retired", "held", "cabinet")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with amounts in hundredths.")
@click.option("--csv", "as_csv", is_flag=True, help="Print a row for each game and one for all, in hundredths.")
@range_flags
@ledger_flags
def audit(as_json: bool, as_csv: bool) -> Status:
    """Add up the books, and check that they balance."""
    refuse_together(json=as_json, csv=as_csv)
    days = chosen_days()
    with open_ledger() as database:
        books = read_books(database, find_games(), days)
    show = _print_json if as_json else _print_csv if as_csv else _print_tables
    show(books)
    if books.balanced:
        return Status.OK
    print_error(
        f"The books do not balance: the wallets should hold {amount_text(books.due)} and hold"
        f" {amount_text(books.held)}. The ledger has been edited or damaged."
    )
    return Status.DOES_NOT_HOLD


def _print_json(books: Books) -> None:
    print(msgspec.json.format(msgspec.json.encode(books).decode()))


def _print_csv(books: Books) -> None:
    """With one cabinet, its rows are the totals. With more, the totals name no cabinet, and each one's rows follow."""
    parts = list(books.cabinets.items())
    if len(parts) != 1:
        parts.insert(0, ("", books))
    rows = [
        {"game": game, "cabinet": text_cell(label), **msgspec.structs.asdict(figures)}
        for label, part in parts
        for game, figures in (*part.games.items(), ("all", part))
    ]
    print_csv(CSV_HEADER, ([row.get(column) for column in CSV_HEADER] for row in rows))


def _print_tables(books: Books) -> None:
    games = {**books.games, "all": GameBooks(books.plays, books.staked, books.paid)}
    rows = [("Game", "Plays", "Staked", "Paid", "Return"), *(_game_row(*game) for game in games.items())]
    carried = books.brought_forward
    sums = [
        *([("  brought forward", amount_text(carried))] if carried else []),
        (f"{'+' if carried else ' '} granted (visits: {books.visits:,})", amount_text(books.granted - carried)),
        (f"− staked (open plays: {books.open_plays})", amount_text(books.staked)),
        ("+ paid", amount_text(books.paid)),
        ("− retired", amount_text(books.retired)),
        ("= held", amount_text(books.held)),
    ]
    if len(books.cabinets) > 1:
        shares = (_game_row(printable(label), part) for label, part in books.cabinets.items())
        print(format_table([("Cabinet", *rows[0][1:]), *shares]), end="\n\n")
    print(format_table(rows), format_table(sums), sep="\n\n")
    if books.balanced:
        print("\nThe books balance.")


def _game_row(name: str, game: GameBooks | Books) -> tuple[str, ...]:
    measured = f"{game.paid / game.staked:.1%}" if game.staked else "–"
    return name, f"{game.plays:,}", amount_text(game.staked), amount_text(game.paid), measured
