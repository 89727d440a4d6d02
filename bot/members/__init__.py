"""What is a member's own on every server: their settings, agenda and privacy."""
