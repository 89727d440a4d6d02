"""Jetons: amounts as they are typed, and pots as they are shared."""
