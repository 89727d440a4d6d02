"""Looking into a game: its replay, its seed, hints, reviews and second tries."""
