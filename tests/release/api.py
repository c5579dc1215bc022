"""Describes a module's public names as lines of text, and finds the lines that no longer hold.

| Line                        | Promise                                                  |
|-----------------------------|----------------------------------------------------------|
| `name`                      | It exists.                                               |
| `name(a, b=..., *, c)`      | Every call that this signature allows is still allowed.  |
| `Enum.MEMBER = 1`           | The member keeps its value.                              |
| `Class extends Base`        | It is still a subclass.                                  |
| `Tuple unpacks to a, b`     | It has exactly these fields, so that unpacking works.    |
| `Class requires a, b`       | A game that implements these needs to implement no more. |
"""

import ast
import importlib
import inspect
import re
import textwrap
from enum import Enum
from functools import cache
from inspect import Parameter

import msgspec

POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
NAMED = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def read_snapshot(text):
    """The lines under each `[module]` heading."""
    _, *parts = re.split(r"^\[(.+)\]$", text, flags=re.MULTILINE)
    return {module: lines.strip().splitlines() for module, lines in zip(parts[::2], parts[1::2], strict=True)}


def broken_promises(module_name, lines):
    module = importlib.import_module(module_name)
    return [f"{line}: {fault}" for line in lines if (fault := _fault(module, line))]


def _fault(module, line):
    path, promise = re.fullmatch(r"([\w.]+) ?(.*)", line).groups()
    name, _, member = path.partition(".")
    if not hasattr(module, name):
        return "it is gone"
    thing = getattr(module, name)
    if member:
        if not hasattr(thing, member) and member not in _instance_attributes(thing):
            return "it is gone"
        thing = getattr(thing, member, None)

    if promise.startswith("("):
        return _call_fault(_parse_signature(promise), thing)
    if promise.startswith("= "):
        return None if thing.value == ast.literal_eval(promise[2:]) else f"its value is now {thing.value!r}"
    if promise.startswith("extends "):
        base = getattr(module, promise.removeprefix("extends "), Exception)
        return None if issubclass(thing, base) else "it no longer does"
    if promise.startswith("unpacks to "):
        fields = ", ".join(getattr(thing, "_fields", ()))
        return None if promise == f"unpacks to {fields}" else f"it now unpacks to {fields or 'nothing'}"
    if promise.startswith("requires "):
        added = _required_members(thing) - set(promise.removeprefix("requires ").split(", "))
        return f"it now also requires {', '.join(sorted(added))}" if added else None
    return f"{promise!r} is not a known kind of promise" if promise else None


def _parse_signature(text):
    return inspect.signature(eval(f"lambda {text[1:-1]}: None"))


def _signature(function):
    if not hasattr(function, "__struct_fields__"):
        return inspect.signature(function)
    # A struct's own signature evaluates its annotations, and some name types that are imported only for mypy.
    defaults = dict(zip(function.__struct_fields__[::-1], function.__struct_defaults__[::-1], strict=False))
    return inspect.Signature(
        Parameter(
            name,
            Parameter.POSITIONAL_OR_KEYWORD if name in function.__match_args__ else Parameter.KEYWORD_ONLY,
            default=Parameter.empty if defaults.get(name, msgspec.NODEFAULT) is msgspec.NODEFAULT else ...,
        )
        for name in function.__struct_fields__
    )


def _call_fault(released, function):
    if not callable(function):
        return "it can no longer be called"
    old, new = released.parameters, _signature(function).parameters
    old_order, new_order = ([name for name, each in side.items() if each.kind in POSITIONAL] for side in (old, new))
    if new_order[: len(old_order)] != old_order:
        return f"its positional parameters are now {', '.join(new_order) or 'none'}"
    for name, parameter in old.items():
        if parameter.kind in VARIADIC and parameter.kind not in {each.kind for each in new.values()}:
            return f"{parameter} is gone"
        if parameter.kind is Parameter.VAR_POSITIONAL and new_order != old_order:
            return f"a new parameter takes the first of {parameter}"
        if parameter.kind in NAMED and (name not in new or new[name].kind not in NAMED):
            return f"{name} can no longer be passed by name"
    for name, parameter in new.items():
        if _is_required(parameter) and not (name in old and _is_required(old[name])):
            return f"{name} is now required"
    return None


def _is_required(parameter):
    return parameter.default is Parameter.empty and parameter.kind not in VARIADIC


def _required_members(cls):
    if not getattr(cls, "_is_protocol", False):
        return set(getattr(cls, "__abstractmethods__", ()))
    names = {name for base in cls.__mro__ for name in (*vars(base), *inspect.get_annotations(base))}
    return {name for name in names if not name.startswith("_")}


@cache
def _instance_attributes(cls):
    """Fields and whatever a method assigns to `self`, which the class itself does not show."""
    names = set(getattr(cls, "__annotations__", ()))
    for base in getattr(cls, "__mro__", ()):
        names |= inspect.get_annotations(base).keys()
        for method in filter(inspect.isfunction, vars(base).values()):
            names |= _assigned_to_self(method)
    return names


def _assigned_to_self(method):
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(method)))
    except OSError:  # A method that a dataclass generates has no source.
        return set()
    stores = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store))
    return {node.attr for node in stores if ast.unparse(node.value) == "self"}


def describe(module, name, *, implemented_by_games=False):
    """The snapshot's lines for one name."""
    thing = getattr(module, name)
    if not inspect.isclass(thing) or thing.__name__ != name:
        return [name + _signature_text(thing) if inspect.isroutine(thing) else name]
    if issubclass(thing, Enum):
        values = {each.name: f" = {each.value!r}" if isinstance(each.value, int | str) else "" for each in thing}
        return [f"{name}.{member}{value}" for member, value in values.items()]

    has_no_signature = getattr(thing, "_is_protocol", False) or issubclass(thing, dict | Exception)
    lines = [name if has_no_signature else name + _signature_text(thing)]
    bases = [base for base in thing.__bases__ if base.__module__ == module.__name__ or base is Exception]
    lines += [f"{name} extends {base.__name__}" for base in bases]
    if issubclass(thing, tuple):
        lines.append(f"{name} unpacks to {', '.join(thing._fields)}")
    if implemented_by_games:
        lines.append(f"{name} requires {', '.join(sorted(_required_members(thing)))}")
    inherited = {member for base in bases for member in _instance_attributes(base)}
    for member in sorted({*vars(thing), *_instance_attributes(thing)} - inherited):
        if not member.startswith("_"):
            value = getattr(thing, member, None)
            lines.append(f"{name}.{member}{_signature_text(value) if inspect.isfunction(value) else ''}")
    return lines


def _signature_text(function):
    bare = [
        Parameter(each.name, each.kind, default=each.empty if each.default is each.empty else ...)
        for each in _signature(function).parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=...")
