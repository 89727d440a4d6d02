"""The annonces (declarations) and the count that piquet and piquet voleur share."""
