"""The music: one module a piece."""
