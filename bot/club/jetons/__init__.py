"""Jetons away from the tables: wallets, and the titles that they buy."""
