"""The files through which the system starts this install: at login, from a menu and from the PATH."""
