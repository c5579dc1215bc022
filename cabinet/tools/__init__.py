"""The work behind the `demo`, `bench`, `hall-bench`, `doctor`, `autostart` and `shortcuts` commands."""
