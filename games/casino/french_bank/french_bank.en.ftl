name = French bank
aliases = banca francesa, banque française, french banque
pitch = Three dice roll until they make a low total or a high one. Pick your side, and beware of three aces!
rules =
    **Aim.** Guess which will come first: a low total or a high one.

    **A round.** Bet on **Low**, on **High**, or on both. The bank throws three dice, again and again until it gets:
    - **5, 6 or 7**: low wins, and high loses;
    - **14, 15 or 16**: high wins, and low loses;
    - **three aces** (1-1-1): both lose.{ $pari_as ->
        [oui] {" "}But you may also bet on **Three aces**.
       *[non] {""}
    }
how_to_type = { $pari_as ->
        [oui] Type `low 10`, `high 10` or `aces 1`
       *[other] Type `low 10` or `high 10`
    }, then `confirm`.
score = net { SIGNED($score) }
spots = low or high

option_pari_as = Bet on three aces
    .value = { $value ->
        [oui] on the layout
       *[non] not on the layout
    }

aces = three aces
    .label = Three aces
aces_win = three aces win
