"""Playing cards, and the tables that they are played on."""
