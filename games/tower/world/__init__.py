"""The tower in 3D, drawn from the view."""
