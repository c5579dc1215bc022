"""The only code that touches OpenGL."""
