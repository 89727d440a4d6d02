"""Jetons at a table: see `docs/stakes.md`."""
