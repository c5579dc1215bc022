"""The `catalogue` command, for translators."""

from pathlib import Path

import click

from cabinet.commands.flags import chosen_folders
from cabinet.contract.errors import CannotRun
from cabinet.contract.game import find_games
from cabinet.language.current import FOLDER
from cabinet.language.loading import TRANSLATED, load_language, packaged_folders
from cabinet.settings.show_kinds import language_code


@click.command()
@click.argument("codes", metavar="CODE...", type=language_code, nargs=-1)
@click.option(
    "--update",
    "packages",
    metavar="DIR",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Instead, bring the catalogues in this package up to date with its source.",
)
def catalogue(codes: tuple[str, ...], packages: tuple[Path, ...]) -> None:
    """Write a catalogue to translate or reword.

    It goes beside the settings, and lists all the cabinet's text. CODE is a language, such as it or pt_BR.
    """
    if packages:
        _update(packages, codes or TRANSLATED)
    elif not codes:
        raise click.UsageError("Name a language, such as it or pt_BR.", click.get_current_context())
    else:
        find_games()
        for code in codes:
            _write_template(chosen_folders().config_file.parent / f"{code}.po")


def _write_template(path: Path) -> None:
    from cabinet.language import extraction

    if path.exists():
        raise CannotRun(f"{path} already exists. Edit it, or move it away first.")
    text = extraction.template(packaged_folders(), load_language(path.stem))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    print(path)


def _update(packages: tuple[Path, ...], codes: tuple[str, ...]) -> None:
    from cabinet.language import extraction

    folders = sorted(folder for package in packages for folder in package.rglob(FOLDER))
    if not folders:
        raise CannotRun(f"There is no folder named {FOLDER} in {packages[0]}. Make one for the catalogues.")
    for code in codes:
        known = extraction.translations_in([*packaged_folders(), *folders], code)
        for folder in folders:
            try:
                print(f"{folder / code}.po: {extraction.update(folder, code, known)} to translate")
            except (ValueError, SyntaxError) as error:
                raise CannotRun(str(error)) from error
