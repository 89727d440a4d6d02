"""The coaches of trick games: the card play, and what comes before it."""
