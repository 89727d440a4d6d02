"""A player's private analysis board, and the conditional moves that are made from it.

A *line* is a series of moves from the table's present position, each written as in the record.
Forced moves are left out. A conditional line starts with the opponent's move and ends with its
owner's.
"""
