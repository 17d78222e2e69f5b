"""A cash game: the kill, dealer's choice and the ledger."""
