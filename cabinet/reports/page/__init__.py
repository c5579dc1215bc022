"""The report as one HTML page, which runs no script and fetches nothing."""

import base64
import mimetypes
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from cabinet.language import current_language, tr
from cabinet.reports.event import Report
from cabinet.reports.page.sections import method_notes, sections_of
from cabinet.reports.wording import headlines, period_text
from cabinet.settings import Settings

LOGO_TYPES = ("image/png", "image/jpeg", "image/svg+xml")
LARGEST_LOGO = 10_000_000
TEMPLATES = Environment(
    loader=PackageLoader(__name__, "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass(frozen=True)
class Masthead:
    title: str
    sponsor: str = ""
    logo: str = ""
    """The picture as a `data:` address."""
    logo_fault: str = ""
    """Why the logo in the settings was left out."""


def masthead_from(settings: Settings, settings_folder: Path) -> Masthead:
    title, show = settings.kiosk.title, settings.show
    if not show.logo:
        return Masthead(title, show.sponsor)
    path = settings_folder / Path(show.logo).expanduser()
    try:
        kind = mimetypes.guess_type(path)[0]
        if kind in LOGO_TYPES and path.stat().st_size <= LARGEST_LOGO:
            return Masthead(title, show.sponsor, data_address(str(kind), path.read_bytes()))
        cause = f"it is not a PNG, JPEG or SVG file of up to {LARGEST_LOGO // 10**6} MB"
    except OSError as error:
        cause = str(error.strerror)
    return Masthead(title, show.sponsor, logo_fault=f"The logo {path} was left out: {cause}.")


def report_page(report: Report, masthead: Masthead) -> str:
    """The page is in the current language, and carries its own content security policy."""
    font = files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"
    return TEMPLATES.get_template("report.html").render(
        language=current_language().tag,
        font=data_address("font/ttf", font.read_bytes()),
        masthead=masthead,
        kind=tr("Event report"),
        period=period_text(report),
        headlines=headlines(report),
        sections=sections_of(report),
        notes_title=tr("How these figures were counted"),
        notes=method_notes(report),
        data_address=data_address,
    )


def data_address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
