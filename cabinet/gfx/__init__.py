"""Pictures. A world describes each frame as a `Scene` of plain data; only `cabinet.gfx.gl` touches OpenGL."""
