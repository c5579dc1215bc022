"""Marks English text for translation, and looks it up."""

import re
from collections.abc import Callable, Mapping

from cabinet.language.current import CURRENT, ENGLISH, speaking

PLACEHOLDER = re.compile(r"\{(\w*)\}")


class Marked(str):
    """English text that remembers its context and values, so that `tr` can translate it later."""

    __slots__ = ("context", "message", "values")
    context: str | None
    message: str
    values: Mapping[str, object]

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """A value may be a lambda, which cannot be sent to another process."""
        return str, (str(self),)


def tr(text: str, /, *, context: str | None = None, **values: object) -> str:
    """Translates a literal, or text from `marked`, and fills its `{placeholders}`. Unknown text stays as it is.

    `context` tells apart two messages with the same English. A value that is a function is called.
    """
    if isinstance(text, Marked):
        return tr(text.message, context=text.context, **{**text.values, **values})
    translation = CURRENT.get().translations.get((context, text))
    return _filled(translation.forms[0] if translation else text, values)


def tr_plural(one: str, many: str, count: int, /, *, context: str | None = None, **values: object) -> str:
    """Translates the form that suits `count`, which also fills `{count}` unless a value has that name."""
    text = one if abs(count) == 1 else many
    if translation := CURRENT.get().translations.get((context, one)):
        text = translation.forms[translation.form_for(abs(count)) % len(translation.forms)]
    return _filled(text, {"count": count, **values})


def marked(text: str, /, *, context: str | None = None, **values: object) -> str:
    """Marks text that is made before its reader is known, such as a constant. It is English until passed to `tr`.

    Give a value that depends on the language as a function, as in `price=lambda: price_text(195)`.
    """
    if context is None and not values:
        return text
    with speaking(ENGLISH):
        english = Marked(_filled(text, values))
    english.message, english.context, english.values = text, context, values
    return english


def deferred(make: Callable[[], str]) -> str:
    """Like `marked`, for text that a function puts together. `tr` calls the function afresh each time."""
    whole = "{text}"  # This is a variable so that it is not extracted as a message.
    return marked(whole, text=make)


def sentences(*texts: str) -> str:
    """Joins marked sentences into one text that can still be translated."""
    return deferred(lambda: " ".join(map(tr, texts)))


def _filled(text: str, values: Mapping[str, object]) -> str:
    """This avoids `str.format`, which would let a catalogue read attributes or ask for enormous padding."""
    if not values:
        return text

    def value_for(match: re.Match[str]) -> str:
        value = values.get(match[1], match[0])
        return str(value() if callable(value) else value)

    return PLACEHOLDER.sub(value_for, text)
