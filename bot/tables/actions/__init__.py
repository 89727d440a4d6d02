"""What a member may do at a game in progress. Each takes a transaction and the member."""
