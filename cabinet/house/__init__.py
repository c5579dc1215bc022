"""The house takes stakes, seals and settles plays, and keeps the ledger. It imports no pygame and no GL."""
