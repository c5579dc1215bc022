"""The house: seals, wallets, the ledger, receipts and the beacon. Plain Python, with no pygame and no GL."""
