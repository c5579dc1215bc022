"""Turns an outline into a screen reader's node tree. The nodes are plain data, so that only changes are sent."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace

from cabinet.access.accessibility import LatestAnnouncement
from cabinet.access.outline import Control, Outline, Text
from cabinet.contract.seat import seat_name
from cabinet.gfx.layout import Rect
from cabinet.language import current_language

WINDOW_NAME = "Fairground"
ROOT, STATION = "root", "station"


@dataclass(frozen=True, slots=True)
class Node:
    role: str
    """This is the name of a member of `accesskit.Role`."""
    name: str
    bounds: Rect | None = None
    """The bounds are in window pixels."""
    children: tuple[Hashable, ...] = ()
    control: Control | None = None
    description: str = ""
    live: bool = False
    language: str = field(default_factory=lambda: current_language().tag)
    """A screen reader chooses its voice by this."""


@dataclass(frozen=True, slots=True)
class Tree:
    """An orphan node or an unknown focus breaks accesskit permanently, so build trees only with `tree_of`."""

    nodes: dict[Hashable, Node]
    focus: Hashable


def tree_of(outline: Outline, screen: int, announcement: LatestAnnouncement, to_pixels: Callable[[Rect], Rect]) -> Tree:
    """`screen` differs for each screen shown, so that a late click cannot land on the next screen."""
    entries: dict[Hashable, Node] = {}
    members: dict[int | None, list[Hashable]] = {None: []}
    for index, entry in enumerate((*outline.entries, *outline.behind)):
        bounds = entry.rect and to_pixels(entry.rect)
        key = screen, index if isinstance(entry, Text) else entry.id
        if isinstance(entry, Text):
            entries[key] = Node("LABEL", entry.words, bounds)
        else:
            entries[key] = Node("BUTTON", entry.full_name, bounds, control=entry, description=entry.value)
        if entry.seat not in members:
            members[None].append((screen, STATION, entry.seat))
        members.setdefault(entry.seat, []).append(key)
    for seat, keys in members.items():
        if seat:
            entries[screen, STATION, seat] = Node("GROUP", seat_name(seat), children=tuple(keys))
    frame = {screen: Node("DIALOG" if outline.modal else "PANE", outline.title, children=tuple(members[None]))}
    said = {("news", announcement.number): Node("LABEL", announcement.words, live=True)} if announcement.words else {}
    nodes: dict[Hashable, Node] = {ROOT: Node("WINDOW", WINDOW_NAME, children=(*frame, *said))}
    nodes.update([*frame.items(), *entries.items(), *said.items()])
    return Tree(nodes, (screen, outline.focus.id) if outline.focus else screen)


def with_announcement_on_focus(tree: Tree, announcement: LatestAnnouncement) -> Tree:
    """Puts the announcement in the focused node's description, for screen readers that ignore live regions."""
    if not announcement.fresh:
        return tree
    node = tree.nodes[tree.focus]
    described = replace(node, description=f"{announcement.words} {node.description}".strip())
    return Tree({**tree.nodes, tree.focus: described}, tree.focus)
