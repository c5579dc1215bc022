"""A bare window that prints its intents, for test_real_keys.py. F12 prints the holes' labels, and F11 quits."""

import sys

import pygame

from cabinet.contract.intents import InputMode, Verb
from cabinet.input.devices import Devices

SIZE = (400, 200)


def main(profile, mode):
    pygame.display.init()
    window = pygame.Window("echo", SIZE, position=(0, 0))
    devices = Devices(profile, lambda at: (int(at[0] * 100), int(at[1] * 100)), lambda: window.size)
    devices.set_mode(mode)
    while (event := pygame.event.wait(20_000)).type != pygame.NOEVENT:
        if event.type == pygame.WINDOWFOCUSGAINED:
            print("ready", flush=True)
        for intent in devices.intents(event, mode):
            if intent.verb is Verb.FULLSCREEN:
                return
            if intent.verb is Verb.PICTURE:
                print("".join(devices.labels.keys.holes), flush=True)
            elif intent.verb is not Verb.AIM:
                details = [part for part in (intent.hole, intent.at, intent.text) if part not in (None, "")]
                print(intent.verb.name, *details, flush=True)


if __name__ == "__main__":
    main(sys.argv[1], InputMode[sys.argv[2]])
