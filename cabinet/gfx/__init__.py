"""3D scenes and textures as plain data. Only `cabinet.render` touches OpenGL."""
