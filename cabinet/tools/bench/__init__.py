"""The instruments behind `fairground bench`: the real loop, with bots, HUD, sound and a ledger on disk."""
