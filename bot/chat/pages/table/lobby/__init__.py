"""A table before its game starts."""
