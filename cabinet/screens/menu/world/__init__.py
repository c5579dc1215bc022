"""The menu's 3D scene: a midway at night, with a booth for each game."""
