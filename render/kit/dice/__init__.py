"""Dice on the felt, and the table of the three-dice games."""
