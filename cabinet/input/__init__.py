"""Devices and bindings in, intents out."""
