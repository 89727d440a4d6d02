"""Tournaments, game nights and duplicates: see `docs/tournaments.md`."""
