"""Carries what a game's table is told across the network.

Only `Standing.known` travels, so a linked table learns exactly what a table on its own ledger does. Its type is read
from the annotation of the game's `replay`, as in `-> Standing[Known]`. Without one, it must be plain JSON.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, get_args, get_type_hints

import msgspec

from cabinet.contract.rules import Rules


def encode_known(rules: Rules[Any], known: object) -> Any:
    """Raises `TypeError` unless the table would get back just what the rules told it."""
    plain = msgspec.json.decode(msgspec.json.encode(known))
    with suppress(msgspec.ValidationError, NameError):
        if decode_known(rules, plain) == known:
            return plain
    raise TypeError("It is not of the type that the annotation names.")


def decode_known(rules: Rules[Any], plain: object) -> Any:
    """Raises `msgspec.ValidationError` if the hall's version of the game tells its table something else."""
    return msgspec.convert(plain, _known_type(rules.replay), str_keys=True)


@cache
def _known_type(replay: Callable[..., object]) -> Any:
    annotations = get_type_hints(replay) if hasattr(replay, "__annotations__") else {}
    return next(iter(get_args(annotations.get("return"))), Any)
