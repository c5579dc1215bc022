"""The `demo` command."""

from pathlib import Path

import click

from cabinet.commands.display_flags import quality_flag, size_flag
from cabinet.commands.flags import PATH, chosen_folders
from cabinet.contract.errors import CannotRun
from cabinet.contract.game import find_games
from cabinet.language import load_language
from cabinet.settings import Settings
from cabinet.settings.show_kinds import language_code

CONTACT_SHEET = "contact-sheet.png"
DEFAULT_SEED = 10
"""With this seed the bots reach every phase early, which keeps the demo short."""


@click.command()
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The folder to write to.")
@click.option("--game", type=click.Choice(list(find_games(presentable=True))), help="Show only this game.")
@size_flag
@quality_flag("high")
@click.option("--seed", default=DEFAULT_SEED, metavar="N", help="The same seed gives the same plays.")
@click.option("--language", type=language_code, default="en", metavar="CODE", help="Such as fr. Default: en.")
def demo(out: Path, game: str | None, size: tuple[int, int] | None, quality: str, seed: int, language: str) -> None:
    """Have bots play, and write pictures and sound.

    It pictures every screen and phase, and records each game. It needs no display, and uses a throwaway ledger.
    """
    from cabinet.render.display import Display
    from cabinet.render.frame_renderer import FrameRenderer
    from cabinet.render.quality import choose_quality
    from cabinet.render.window import SMALLEST_SIZE, Window
    from cabinet.tools.demo.card import picture_card
    from cabinet.tools.demo.contact_sheet import contact_sheet
    from cabinet.tools.demo.desktop import picture_game, picture_menu, picture_shared_game
    from cabinet.tools.demo.kiosk import picture_kiosk
    from cabinet.tools.demo.runner import DemoContext
    from cabinet.tools.demo.wins import picture_wins

    folders = chosen_folders()  # This also confines the shader cache to --data-dir.
    out.mkdir(parents=True, exist_ok=True)
    games, display = find_games(presentable=True), Display(size or Settings().display.size)
    if problems := load_language(language, folders.config_file.parent).problems:
        raise CannotRun(problems[0])
    window = Window(SMALLEST_SIZE, visible=False)
    frame_renderer = FrameRenderer(window.gl, display, choose_quality(quality, window.renderer_name))
    context = DemoContext(
        games, frame_renderer, out, seed, language=language, catalogue_folder=folders.config_file.parent
    )
    chosen = [name for name in games if game in (name, None)]
    shows = [picture(context, name) for name in chosen for picture in (picture_game, picture_wins, picture_shared_game)]
    if not game:
        shows = [picture_menu(context), *shows, picture_card(context), picture_kiosk(context)]
    pictures = []
    for show in shows:
        pictures += (made := sorted(show))
        print(*made, sep="\n", flush=True)
    contact_sheet(pictures, display, out / CONTACT_SHEET)
    print(out / CONTACT_SHEET)
