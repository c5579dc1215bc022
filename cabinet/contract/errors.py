"""The error for a command that cannot go on."""


class CannotRun(Exception):
    """The user sees the message as it is, so it names the cause and says what to do. The exit status is 2."""
