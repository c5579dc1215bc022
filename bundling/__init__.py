"""Builds the bundles: folders that run Fairground with nothing installed. `make bundle` runs it."""
