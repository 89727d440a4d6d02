"""Tournaments, game nights and duplicates."""
