"""Queries on a server's ledger and standings."""
