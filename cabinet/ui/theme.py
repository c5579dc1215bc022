"""The fonts, colours and corners of a screen's widgets. Colours are '#rrggbb' or '#rrggbbaa'."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from cabinet.gfx.color import channels

__all__ = ["Corner", "Font", "Theme", "blended", "faded"]


class Font(Enum):
    """Each value names a package and a font file in it. The cabinet never uses a system font."""

    CHAKRA = "fontpkg_chakra_petch", "ChakraPetch-Medium.ttf"
    CHAKRA_BOLD = "fontpkg_chakra_petch", "ChakraPetch-Bold.ttf"
    CHAKRA_BOLD_ITALIC = "fontpkg_chakra_petch", "ChakraPetch-BoldItalic.ttf"
    FREDOKA = "font_fredoka_one", "FredokaOne-Regular.ttf"
    PLEX_MONO = "fontpkg_ibm_plex_mono", "IBMPlexMono-Medium.ttf"
    PLEX_MONO_BOLD = "fontpkg_ibm_plex_mono", "IBMPlexMono-Bold.ttf"


class Corner(Enum):
    ROUND = auto()
    CUT = auto()


@dataclass(frozen=True, kw_only=True, eq=False)
class Theme:
    font: Font
    bold: Font
    ink: str
    dim: str
    """The colour of secondary text. It needs a contrast of 4.5:1 against `panel`."""
    panel: str
    edge: str
    accent: str
    on_accent: str
    warning: str
    corner: Corner
    radius: float
    """0 makes corners square."""
    edge_width: float = 1.5

    @property
    def opaque_panel(self) -> str:
        """The colour of a panel that must hide what is behind it."""
        return self.panel[:7]


def faded(color: str, opacity: float) -> str:
    return f"{color[:7]}{round(255 * channels(color)[3] * max(0.0, min(1.0, opacity))):02x}"


@lru_cache(maxsize=1024)
def blended(start: str, end: str, share: float) -> str:
    share = max(0.0, min(1.0, share))
    pairs = zip(channels(start), channels(end), strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex()
