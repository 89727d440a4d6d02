"""Before the game: seats, settings and the start."""
