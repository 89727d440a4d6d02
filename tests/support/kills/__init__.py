"""Kill the bot again and again while all its features are in use, then check what it kept."""
