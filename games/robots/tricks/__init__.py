"""Robots for trick games: what they read of a deal, and how they discard and play."""
