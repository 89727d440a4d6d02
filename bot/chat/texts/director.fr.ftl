delayed = ⏳ Discord ne me laisse pas ouvrir le fil d'un match pour l'instant. Je réessaierai de moi-même, et son délai ne court qu'une fois le fil ouvert.
