"""Text for people, in the current language. `docs/languages.md` explains how to mark and translate it.

The current language is English until somebody sets it, and each thread and asynchronous task has its own. The command
line never sets it, and so never loads Babel.
"""

from cabinet.language.current import Language, current_language, speaking
from cabinet.language.formats import date_text, list_text, number_text, time_text
from cabinet.language.loading import load_language
from cabinet.language.messages import marked, tr, tr_plural

__all__ = [
    "Language",
    "current_language",
    "date_text",
    "list_text",
    "load_language",
    "marked",
    "number_text",
    "speaking",
    "time_text",
    "tr",
    "tr_plural",
]
