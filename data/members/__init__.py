"""Queries on settings and exclusions."""
