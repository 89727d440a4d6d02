"""The coaches of the duels that alpha-beta searches."""
