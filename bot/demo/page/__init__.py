"""The page: what one member sees of the look-alike, and what they can do there."""
