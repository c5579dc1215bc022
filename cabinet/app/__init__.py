"""The running program: its loop, frame pacing, crash guard, watchdog and world loader."""
