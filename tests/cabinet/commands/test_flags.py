"""Where --data-dir puts Mesa's shader cache."""

import click
import pytest

from cabinet.commands.flags import chosen_folders


@pytest.mark.parametrize("create", [True, False])
def test_a_new_data_folder_has_a_shader_cache_only_for_a_command_that_writes_there(tmp_path, monkeypatch, create):
    environment, folder = {}, tmp_path / "new" / "data"
    monkeypatch.setattr("os.environ", environment)
    with click.Context(click.Command("any")) as context:
        context.meta["data_dir"] = folder
        cache = chosen_folders(create=create).cache
    assert environment["MESA_SHADER_CACHE_DIR"] == str(cache)
    assert (folder.exists(), "MESA_SHADER_CACHE_DISABLE" not in environment) == (create, create)
