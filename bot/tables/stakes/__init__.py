"""Jetons at a table: see `docs/tables.md`."""
