"""Tournaments and the daily puzzle: see `docs/tournaments.md`."""
