"""What games on a board or a squared sheet share."""
