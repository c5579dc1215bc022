"""Bots play the real cabinet on a ledger in memory, and a picture is saved of every screen and phase."""
