"""The coaches that the games of one kit share."""
