"""Finding someone to play: open tables, challenges and invitations."""
