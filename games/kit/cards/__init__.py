"""What all card games share: the packs, and cards as they are dealt, named and typed."""
