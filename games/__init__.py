"""One sub-package a game, each exporting a `GAME`."""
