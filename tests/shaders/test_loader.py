"""The GLSL loader."""

import shaders


def test_each_include_is_spliced_in_once_after_the_version_and_the_defines():
    source = shaders.source("lit.frag", 140, ("SHADOW_TAPS 4",))
    assert source.splitlines()[:2] == ["#version 140", "#define SHADOW_TAPS 4"]
    assert "#include" not in source
    assert source.count("uniform Stage") == 1


def test_a_game_can_keep_a_shader_in_its_own_folder(tmp_path):
    own = tmp_path / "own.frag"
    own.write_text('#include "random.glsl"\nvoid main() {}')
    assert "float smooth_noise" in shaders.source(str(own), 330)
