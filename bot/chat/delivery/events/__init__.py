"""Keeps Discord in step with events of every kind."""
