name = Passe monégasque
aliases = monaco pass, monaco, monégasque, la passe monégasque
pitch = The bank throws three dice until two match. On 11 or more it collects; otherwise it pays everyone.
rules =
    **A round.** Only the bank throws the three dice, and everyone plays against it.
    - **Three different faces**: the throw does not count, and the bank throws again.
    - **Two or three dice alike, and 11 or more in all**: high, and the bank collects the stakes.
    - **Two or three dice alike, and 10 or less**: low, and the bank pays every stake.

    **The stake.** { $banque ->
        [tournante] It is fixed at { $mise ->
            [one] { $mise } jeton
           *[other] { $mise } jetons
        } each round, and placed for you; it shrinks if you or the bank cannot cover it. The banker goes on after every win, and gives up the bank at the first loss. { $auto ->
            [oui] The first tap plays the whole game.
           *[non] One tap plays a banker's whole turn.
        }
       *[maison] There is only one bet, **Low**: you choose how much to put on it before each round.
    }
how_to_type = { $banque ->
        [tournante] When you hold the bank, type `throw`.
       *[other] Type your stake (`10`), then `confirm`.
    }
score = net { SIGNED($score) }

option_mise = Stake with a rotating bank
    .value = { $value ->
        [one] { $value } jeton a round
       *[other] { $value } jetons a round
    }

verdict = { $passes ->
        [yes] high, the bank wins
       *[no] low, the bank pays
    }
run = 🎲 { $who } wins with { $before }, then throws { $total } ({ $dice }): { $verdict }.
gains = In all: { $shares }.
all_square = In all, nobody wins or loses.
share = { $who } { SIGNED($gain) }
with_a_pair = with 2 dice alike
