"""The `catalogue` command, for translators."""

from pathlib import Path

import click

from cabinet.language import extraction
from cabinet.language.current import FOLDER
from cabinet.language.loading import TRANSLATED


@click.command()
@click.argument("languages", nargs=-1)
@click.option("--update", "packages", multiple=True, type=click.Path(exists=True, file_okay=False, path_type=Path))
def catalogue(languages: tuple[str, ...], packages: tuple[Path, ...]) -> None:
    """Write a catalogue of the cabinet's text, to translate or reword."""
    folders = sorted(folder for package in packages for folder in package.rglob(FOLDER))
    for code in languages or TRANSLATED:
        known = extraction.translations_in(folders, code)
        for folder in folders:
            click.echo(f"{folder / code}.po: {extraction.update(folder, code, known)} to translate")
