"""Whack-A-Mole in 3D: a mound at a fair after dark."""
