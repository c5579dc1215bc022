"""The permissions of the files and folders that hold secrets."""

PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700
