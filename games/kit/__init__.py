"""What several games share: cards, dice, grids, betting.

A game stands on one of the kit's classes at most, and takes the rest as functions. Any game may use
`seats`, `cube`, `jetons/`, `boards/scoresheet` and `boards/portable`. The painters that go with a
kit are in `render/kit/`.
"""
