"""Accessibility: the screen reader's mirror, the built-in voice and high contrast."""
