"""The messages of tournaments and game nights."""
