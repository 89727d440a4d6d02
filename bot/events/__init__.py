"""Tournaments, game nights and duplicates: see `docs/tournaments.md` and `docs/duplicates.md`."""
