"""What differs between the bundles."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

CHECKOUT = Path(__file__).parents[1]
PYTHON_VERSION = "3.11"
"""The Windows build of 3.12 aborts under Wine 8, where that bundle is tested."""


@dataclass(frozen=True, eq=False)
class Platform:
    name: str
    conda_name: str
    uv_name: str
    archive_format: Literal["gztar", "zip"]
    interpreter: str
    """The path of Python inside the bundle."""
    standard_library: str
    """This and the next are paths inside the conda environment."""
    extension_modules: str
    runtime_files: dict[str, tuple[str, ...]]
    """For each folder inside `python`, the files that it takes from the conda environment."""
    compiler: str
    """The C compiler for the launchers."""


LINUX = Platform(
    name="linux-x86_64",
    conda_name="linux-64",
    uv_name="x86_64-manylinux_2_28",
    archive_format="gztar",
    interpreter="python/bin/python",
    standard_library=f"lib/python{PYTHON_VERSION}",
    extension_modules=f"lib/python{PYTHON_VERSION}/lib-dynload",
    runtime_files={
        "bin": ("bin/python",),
        # The GL driver is loaded into this process, and would get any library here in place of the system's. So
        # libstdc++, libgcc_s and libz, of which a newer driver may need newer versions, are left to the system.
        "lib": tuple(
            f"lib/lib{name}"
            for name in ("bz2.so.1.0", "crypto.so.3", "expat.so.1", "ffi.so.8", "lzma.so.5", "sqlite3.so.0", "ssl.so.3")
        ),
    },
    compiler="musl-gcc",
)

WINDOWS = Platform(
    name="windows-x64",
    conda_name="win-64",
    uv_name="x86_64-pc-windows-msvc",
    archive_format="zip",
    interpreter="python/python.exe",
    standard_library="Lib",
    extension_modules="DLLs",
    runtime_files={
        ".": (
            *("python.exe", "pythonw.exe", "python3.dll", f"python{PYTHON_VERSION.replace('.', '')}.dll"),
            *("msvcp140.dll", "vcruntime140.dll", "vcruntime140_1.dll", "zlib.dll"),
            *(
                f"Library/bin/{name}.dll"
                for name in ("ffi-8", "libbz2", "libcrypto-3-x64", "libexpat", "liblzma", "libssl-3-x64", "sqlite3")
            ),
        )
    },
    compiler="x86_64-w64-mingw32-gcc",
)

PLATFORMS = {"linux": LINUX, "windows": WINDOWS}
