"""Each game's music lives with the game, and the cache notices when its code changes."""

import importlib.util
import shutil
from dataclasses import replace

import pytest

from cabinet.contract.game import find_games
from sfx.cache import Cache
from sfx.clips import Bus
from sfx.pcm import from_bytes


@pytest.mark.parametrize("name", ["duel", "moles", "tower"])
def test_editing_a_games_music_makes_its_cached_clip_stale(name, tmp_path):
    clip = next(clip for clip in find_games()[name].present().sound().clips if clip.bus is Bus.MUSIC)
    module = importlib.import_module(clip.render.__module__)
    assert module.__name__.startswith(f"games.{name}.sound.")

    def copied(folder, edit):
        source = tmp_path / folder / "music.py"
        source.parent.mkdir()
        shutil.copy(module.__file__, source)
        source.write_bytes(source.read_bytes() + edit)
        spec = importlib.util.spec_from_file_location(folder, source)
        copy = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(copy)
        return replace(clip, render=getattr(copy, clip.render.__name__))

    cache = Cache(tmp_path / "cache")
    cache.store(copied("original", b""), from_bytes(bytes(64)))
    assert cache.holds(copied("same", b""))
    assert not cache.holds(copied("edited", b"VOLUME = 11\n"))
