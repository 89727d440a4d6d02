"""What results add up to: ratings, rankings, careers and seasons."""
