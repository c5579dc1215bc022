"""A stand-in for accesskit's adapter, with a screen reader behind it."""

from queue import SimpleQueue
from types import SimpleNamespace

from cabinet.access.mirror import Mirror


class Reader:
    """Keeps the tree as accesskit would, and fails on any update that would break accesskit."""

    trusts_live_regions = False

    def __init__(self, player):
        self.switches, self.requests = SimpleQueue(), SimpleQueue()
        self.player, self.nodes, self.updates = player, {}, []
        self.mirror = Mirror(self, SimpleNamespace(position=(10, 20), size=player.display.pixels, focused=True))

    def update(self, update):
        self.updates.append(update)
        if update.tree:
            self.root, self.nodes = update.tree.root, {}
        known, self.nodes = self.nodes | dict(update.nodes), {}
        waiting = [self.root]
        while waiting:
            number = waiting.pop()
            assert number not in self.nodes
            self.nodes[number] = known[number]
            waiting += known[number].children
        assert set(dict(update.nodes)) <= set(self.nodes)
        self.focus = self.nodes[update.focus]

    def set_window(self, bounds, focused):
        self.window = bounds, focused

    def look(self, listening=None):
        if listening is not None:
            self.switches.put(listening)
        self.player.send(*self.mirror.intents())
        self.mirror.update(self.player.cabinet.accessibility, self.player.display)
        return self

    def find(self, name):
        return next(number for number, node in self.nodes.items() if (node.label or "").startswith(name))

    def ask(self, action, number):
        self.requests.put(SimpleNamespace(action=action, target=number))
