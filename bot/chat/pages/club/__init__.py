"""A server's rankings, profiles and jetons."""
