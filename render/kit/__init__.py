"""What the painters of several games share."""
