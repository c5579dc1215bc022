"""The colours and finishes that the parts of the midway share."""

from cabinet.gfx.color import light
from cabinet.gfx.mesh import Finish

BULB = light("#ffc878")
CANVAS = light("#f6e8d0")
LACQUER = light("#8c1426")
TIMBER = light("#3a2230")
NIGHT = light("#1c1238")
GILT = Finish(light("#f0b050"), gloss=0.7, metal=0.9)
