"""An outline as the tree of nodes that a screen reader is given. Plain data, so that only changes need be sent."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace

from cabinet.access.assistant import News
from cabinet.access.outline import Control, Outline, Text
from cabinet.ui.layout import Rect

WINDOW_NAME = "Fairground"
ROOT = "root"


@dataclass(frozen=True, slots=True)
class Node:
    role: str
    """The name of one of accesskit's roles."""
    name: str
    bounds: Rect | None = None
    """In the window's pixels."""
    children: tuple[Hashable, ...] = ()
    control: Control | None = None
    description: str = ""
    live: bool = False


@dataclass(frozen=True, slots=True)
class Tree:
    """accesskit breaks for good on an orphan or an unknown focus. `tree_of` can make neither."""

    nodes: dict[Hashable, Node]
    focus: Hashable


def tree_of(outline: Outline, screen: int, news: News, to_pixels: Callable[[Rect], Rect]) -> Tree:
    """`screen` counts the screens shown, so that a late click on one never lands on the next."""
    entries: dict[Hashable, Node] = {}
    for place, entry in enumerate((*outline.entries, *outline.behind)):
        bounds = entry.rect and to_pixels(entry.rect)
        if isinstance(entry, Text):
            entries[screen, place] = Node("LABEL", entry.words, bounds)
        else:
            entries[screen, entry.id] = Node("BUTTON", entry.name, bounds, control=entry, description=entry.value)
    frame = {screen: Node("DIALOG" if outline.modal else "PANE", outline.title, children=tuple(entries))}
    said = {("news", news.number): Node("LABEL", news.words, live=True)} if news.words else {}
    nodes: dict[Hashable, Node] = {ROOT: Node("WINDOW", WINDOW_NAME, children=(*frame, *said))}
    nodes.update([*frame.items(), *entries.items(), *said.items()])
    return Tree(nodes, (screen, outline.focus.id) if outline.focus else screen)


def with_news_on_focus(tree: Tree, news: News) -> Tree:
    """For a screen reader that ignores live regions, but does read the description of what has the focus."""
    if not news.fresh:
        return tree
    node = tree.nodes[tree.focus]
    described = replace(node, description=f"{news.words} {node.description}".strip())
    return Tree({**tree.nodes, tree.focus: described}, tree.focus)
