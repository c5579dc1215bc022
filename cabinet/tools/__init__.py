"""The work behind the `demo`, `bench`, `hall-bench` and `doctor` commands."""
