name = Passe dix
aliases = passage, pass ten, passe-dix, passe 10, passedix
pitch = Will three dice beat 10? It is exactly an even chance: here, the bank has no edge at all.
rules =
    **Aim.** Guess whether the total of three dice will beat 10.

    **A round.** Bet on **Low** (3 to 10) or on **High** (11 to 18), never on both. The dice are thrown once: the winning side is paid, and the other loses. Three of a kind count for their total, like any other throw. The dice change hands every round, which makes no difference to the bets.
how_to_type = Type `low 10` or `high 10`, then `confirm`.
score = net { SIGNED($score) }
spots = low or high
