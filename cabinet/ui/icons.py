"""The cabinet's own symbols, white on a 100-unit square, because its fonts have no arrows or stars."""

from cabinet.gfx.canvas import Canvas, circle, star

__all__ = ["CROSS", "HELP", "LEFTWARD", "MINUS", "PAUSE", "PLUS", "RIGHTWARD", "SEAL", "STAR", "TICK"]

STROKE = 12

PAUSE = Canvas().stroke("M35 22V78M65 22V78", 16)
HELP = Canvas().stroke("M31 34C31 10 70 10 70 34C70 49 50 47 50 62", STROKE).fill(circle(50, 84, 8))
SEAL = Canvas().stroke("M50 9L85 21V48C85 70 69 85 50 93C31 85 15 70 15 48V21Z", 9).stroke("M35 50L47 62L67 38", 10)
PLUS = Canvas().stroke("M20 50H80M50 20V80", STROKE)
MINUS = Canvas().stroke("M20 50H80", STROKE)
LEFTWARD = Canvas().stroke("M63 18L31 50L63 82", STROKE)
RIGHTWARD = Canvas().stroke("M37 18L69 50L37 82", STROKE)
TICK = Canvas().stroke("M18 54L41 76L83 26", STROKE)
CROSS = Canvas().stroke("M24 24L76 76M76 24L24 76", STROKE)
STAR = Canvas().fill(star(50, 54, 48, 21, 5))
POINTER = Canvas().stroke("M41 12V62L24 50M56 42V60M69 46V62M82 52V66", 13).fill("M22 55L41 94H78L88 66V56H41Z")
STICK = Canvas().fill(circle(50, 24, 20)).stroke("M50 40V76", 9).fill("M24 72H76L88 94H12Z")
TWO_FINGERS = Canvas().stroke("M38 14V62L22 52M54 8V60M68 48V62M81 54V66", 13).fill("M20 56L40 94H77L87 66V56H38Z")
