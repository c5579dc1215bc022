"""Widgets, layout, focus and themes, and the painter that turns them into quads."""
