"""The same deals for everyone, each in their own time: see `docs/tournaments.md`."""
