"""Turns device events into intents, through the bindings."""
