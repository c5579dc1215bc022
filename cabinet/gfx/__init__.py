"""Pictures. A world describes each frame as a `Scene` of plain data; only `cabinet.render` touches OpenGL."""
