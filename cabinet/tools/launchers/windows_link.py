"""Makes a Windows shortcut. Unlike a batch file, it opens no console and can hold any character."""

import ctypes
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from uuid import UUID

SHELL_LINK_CLASS = UUID("00021401-0000-0000-c000-000000000046")
SHELL_LINK_INTERFACE = UUID("000214f9-0000-0000-c000-000000000046")
PERSIST_FILE_INTERFACE = UUID("0000010b-0000-0000-c000-000000000046")
IN_THIS_PROCESS = 1
# These are the places of methods in the tables of IUnknown, IShellLinkW and IPersistFile.
QUERY_INTERFACE, RELEASE = 0, 2
SET_ARGUMENTS, SET_ICON_LOCATION, SET_PATH = 11, 17, 20
SAVE = 6


def write_link(path: Path, command: Sequence[str], icon: Path | None = None) -> None:
    """Raises OSError if Windows refuses."""
    if sys.platform != "win32":
        raise NotImplementedError
    path.parent.mkdir(parents=True, exist_ok=True)
    ole, link, file = ctypes.oledll.ole32, ctypes.c_void_p(), ctypes.c_void_p()
    ole.CoInitialize(None)
    ole.CoCreateInstance(
        SHELL_LINK_CLASS.bytes_le, None, IN_THIS_PROCESS, SHELL_LINK_INTERFACE.bytes_le, ctypes.byref(link)
    )
    _call(link, SET_PATH, command[0])
    _call(link, SET_ARGUMENTS, subprocess.list2cmdline(command[1:]))
    if icon:
        _call(link, SET_ICON_LOCATION, str(icon), 0)
    _call(link, QUERY_INTERFACE, PERSIST_FILE_INTERFACE.bytes_le, ctypes.byref(file))
    _call(file, SAVE, str(path), True)
    _call(file, RELEASE)
    _call(link, RELEASE)


def _call(instance: ctypes.c_void_p, method: int, *arguments: object) -> None:
    if sys.platform != "win32":
        raise NotImplementedError
    table = ctypes.cast(instance, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p))).contents
    signature = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * (1 + len(arguments)))
    signature(table[method])(instance, *arguments)
