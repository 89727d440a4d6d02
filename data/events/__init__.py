"""Queries on tournaments and duplicates."""
