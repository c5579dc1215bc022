"""The private file in the data folder that holds a hall's address and this cabinet's token."""

import hashlib
import platform
from contextlib import suppress
from pathlib import Path

import msgspec
from boltons.fileutils import atomic_save

from cabinet.contract.errors import CannotRun
from cabinet.house.permissions import PRIVATE_FILE
from cabinet.language import marked, tr

LINK_NAME = "link.json"
JOURNAL_NAME = "link-journal.json"
MACHINE_ID = Path("/etc/machine-id")


class Link(msgspec.Struct, frozen=True):
    url: str
    name: str
    """The cabinet's name in the hall."""
    token: str

    @property
    def checker_url(self) -> str:
        return f"{self.url}/check"

    def __repr__(self) -> str:
        """The token is left out, so that it cannot reach a log."""
        return f"Link({self.url!r}, {self.name!r})"


def read_link(data_dir: Path) -> Link | None:
    """Return None if the cabinet is not linked. Raises `CannotRun` if the file cannot be used."""
    path = data_dir / LINK_NAME
    try:
        return msgspec.json.decode(path.read_bytes(), type=Link)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, msgspec.DecodeError, UnicodeError) as error:
        cause = str(error.strerror) if isinstance(error, OSError) else marked("it is damaged", context="link")
        raise CannotRun(
            marked(
                "The link to the hall in {path} cannot be read: {cause}. Link the cabinet again.",
                path=path,
                cause=lambda: tr(cause),
            )
        ) from None


def write_link(data_dir: Path, link: Link) -> None:
    """What an earlier link left unsent is dropped, because it would mean something else to another hall."""
    (data_dir / JOURNAL_NAME).unlink(missing_ok=True)
    write_private(data_dir / LINK_NAME, link)


def remove_link(data_dir: Path) -> None:
    for name in (LINK_NAME, JOURNAL_NAME):
        (data_dir / name).unlink(missing_ok=True)


def write_private(path: Path, content: msgspec.Struct) -> None:
    with atomic_save(str(path), overwrite_part=True, file_perms=PRIVATE_FILE) as file:
        file.write(msgspec.json.encode(content))


def instance_of(data_dir: Path) -> str:
    """Identify this folder on this machine. It is never stored, so a copy of the folder cannot give the same one."""
    machine = ""
    with suppress(OSError):
        machine = MACHINE_ID.read_text(encoding="ascii", errors="replace").strip()
    return hashlib.sha256(f"{machine or platform.node()}\n{data_dir.resolve().as_uri()}".encode()).hexdigest()
