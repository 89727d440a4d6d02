"""A member's data as a whole: see `docs/privacy.md`."""
