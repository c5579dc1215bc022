"""Counts the work that can stall a frame. It listens at the libraries' own doors, so that none can slip past."""

import gc
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from typing import Any

import moderngl

from cabinet.ui.atlas import Atlas

DOORS: tuple[tuple[str, type, str], ...] = (
    ("shaders", moderngl.Context, "program"),
    ("textures", moderngl.Context, "texture"),
    ("textures", moderngl.Texture, "write"),
    ("glyphs", Atlas, "add"),
)
COLLECTIONS = "full_collections"
OLDEST_GENERATION = 2


@contextmanager
def counting_stalls() -> Iterator[dict[str, int]]:
    """Shaders compiled, textures made or written, glyphs and icons rasterised, and full garbage collections."""
    counts = dict.fromkeys([*(name for name, _, _ in DOORS), COLLECTIONS], 0)

    def counted(name: str, method: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(method)
        def count_and_call(*args: Any, **options: Any) -> Any:
            counts[name] += 1
            return method(*args, **options)

        return count_and_call

    def count_collection(phase: str, details: dict[str, int]) -> None:
        counts[COLLECTIONS] += phase == "start" and details["generation"] == OLDEST_GENERATION

    with ExitStack() as undo:
        for name, owner, method in DOORS:
            undo.callback(setattr, owner, method, getattr(owner, method))
            setattr(owner, method, counted(name, getattr(owner, method)))
        gc.callbacks.append(count_collection)
        undo.callback(gc.callbacks.remove, count_collection)
        yield counts
