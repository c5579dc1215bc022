"""Bots play the real cabinet on a ledger in memory, and every screen and phase is pictured."""
