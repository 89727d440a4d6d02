name = Sept (Under or Over 7)
aliases = under over 7, over under seven, lucky seven, seven, 7, jeu du sept
pitch = Two dice and one question: under 7, or over 7? If it is 7 on the nose, the bank takes all.
rules =
    **Aim.** Guess on which side of 7 the total of two dice will fall.

    **A round.** Bet on **Low** (2 to 6) or on **High** (8 to 12), never on both. The bank throws: the winning side is paid, and the other loses. On a **7** everybody loses, and no total is more likely.
how_to_type = Type `low 10` or `high 10`, then `confirm`.
score = net { SIGNED($score) }
spots = low or high
