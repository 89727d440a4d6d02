"""The same deals for everyone, each in their own time: see `docs/tournaments.md`.

They are stored apart from tournaments, having no pairing, round, fee or check-in.
"""
