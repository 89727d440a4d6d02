"""Finding a member a table, or someone to play with."""
