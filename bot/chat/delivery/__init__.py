"""Putting messages on Discord, and keeping them up to date."""
