"""Implements `fairground bench`, which runs the real loop with bots, HUD, sound and a ledger on disk."""
