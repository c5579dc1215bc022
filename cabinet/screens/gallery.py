"""Keeps the exhibitor's pictures in step with the settings. They are read on a thread, so no frame waits for a file."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from cabinet.settings.schema import ShowSettings
from cabinet.ui.photo import ShowPictures

log = logging.getLogger(__name__)


class Gallery:
    def __init__(self, pictures: ShowPictures | None = None) -> None:
        self.pictures = pictures or ShowPictures()
        self._paths = "", ""
        self._loading: Future[ShowPictures] | None = None

    @property
    def loading(self) -> bool:
        return self._loading is not None

    def follow(self, show: ShowSettings, folder: Path, notices: list[str]) -> None:
        """Call this in every frame. Problems with the pictures are put in `notices`, in place of the last ones."""
        if (paths := (show.logo, show.cards)) != self._paths:
            reader = ThreadPoolExecutor(1, "pictures")
            self._paths, self._loading = paths, reader.submit(_load, *paths, folder)
            reader.shutdown(wait=False)
        if self._loading and self._loading.done():
            loaded, self._loading = self._loading, None
            outdated, self.pictures = self.pictures.problems, loaded.result()
            notices[:] = [*(notice for notice in notices if notice not in outdated), *self.pictures.problems]
            for problem in self.pictures.problems:
                log.warning("%s", problem)


def _load(logo: str, cards: str, folder: Path) -> ShowPictures:
    from cabinet.screens.picture_files import load_pictures  # Pillow is loaded only for a show that has pictures.

    return load_pictures(logo, cards, folder)
