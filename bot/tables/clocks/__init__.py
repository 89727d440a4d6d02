"""Time at a table: see `docs/reliability.md`."""
