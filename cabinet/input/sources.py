"""The names of the devices and key sets that intents come from. Each pad has a name of its own."""

MAIN_KEYS = "main keys"
NUMBER_PAD = "number pad"
SECOND_PANEL = "second panel"
POINTER = "pointer"
