"""`python -m cabinet`, which is the same as `fairground`."""

import sys

from cabinet.commands import main

if __name__ == "__main__":
    sys.exit(main())
