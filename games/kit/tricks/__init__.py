"""What trick games share: the play of a deal, the écart and the annonces."""
