"""Queries on tournaments and daily puzzles."""
