"""What is said to players: sentences as data, and the Fluent files that word them."""
