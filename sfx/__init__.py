"""Sound made in numpy, and the mixer that plays it."""
