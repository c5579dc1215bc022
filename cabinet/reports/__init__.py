"""Read-only figures about a ledger, which the house does not need in order to run."""
