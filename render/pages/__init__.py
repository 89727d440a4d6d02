"""Pictures that are not one table: rankings, profiles, brackets, sheets of games, films."""
