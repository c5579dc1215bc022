"""The work behind the `demo`, `bench` and `doctor` commands."""
