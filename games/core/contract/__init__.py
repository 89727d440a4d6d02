"""What a game supplies, one job a file: `listing`, `rules`, `views` and `moves` make up `game`.

`effort` is what its robot is handed, and `values` what it hands back.
"""
