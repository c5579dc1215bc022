"""The neon pit, drawn from the view."""
