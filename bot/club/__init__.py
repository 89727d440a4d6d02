"""What a server keeps between games, and how it is run."""
