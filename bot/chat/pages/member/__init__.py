"""A member's own tables, settings and blocks."""
