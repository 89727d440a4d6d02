name = Zanzi
aliases = zanzibar
pitch = Three dice, three throws: a one is worth 100, a six 60, and three alike beat everything else.
rules =
    **Aim.** { $manches ->
        [one] Make the best hand at the table.
       *[other] Win the most rounds out of { $manches }. In each, everyone makes a hand, and the best takes it.
    }

    **A hand.** Throw three dice. Stand, or rethrow { $relance ->
        [libre] any of them
       *[livret] any of them, as long as you keep one
    }. You have three throws in all, and a kept die may be picked up again.{ $meneur ->
        [oui] {" "}Nobody may throw more times than the player who opened the round.
       *[non] {""}
    }

    **What it is worth.** Three alike are a **zanzi**, which beats everything: 1-1-1 first, then from 6-6-6 down to 2-2-2. Otherwise add up: a one is 100, a six 60, and { $bareme ->
        [classique] any other die its face.
       *[livret] any other die ten times its face.
    }

    **Ties.** The hand made in fewer throws wins. Failing that, one play-off throw decides.
how_to_type = Type `keep 1 1`, `reroll 3 2` or `stop`.
score = { $score ->
        [one] { $score } round
       *[other] { $score } rounds
    }

option_manches = Rounds
    .value = { $value }
option_bareme = Value of a 2, 3, 4 or 5
    .value = { $value ->
        [classique] 2 to 5 points
       *[livret] 20 to 50 points
    }
option_relance = Rethrow
    .value = { $value ->
        [libre] one, two or three dice
       *[livret] one or two dice
    }
option_meneur = Throws allowed
    .value = { $value ->
        [oui] no more than the round's first hand took
       *[non] three for everyone
    }

a_zanzi = zanzi
ask_throw = Throw the dice.
to_beat = Hand to beat: { $dice } ({ $worth }), in { $throws ->
        [one] 1 throw
       *[other] { $throws } throws
    }.
play_off = A tie, play-off: { $hands }.
wins = { $who } takes the round with { $dice } ({ $worth }){ $quicker ->
        [yes] , in fewer throws.
       *[no] .
    }
ends = { $count ->
        [one] The round is over.
       *[other] All { $count } rounds are played.
    }

## Text form and picture

manche_line = Round { $number } of { $manches }. Rounds won: { $won }.
manche = Round { $number }/{ $manches }
won = Won
previous = Last round
zanzi = Zanzi!
beats_all = beats all
face = { $face ->
        [1] One
        [2] Two
        [3] Three
        [4] Four
        [5] Five
       *[6] Six
    }
points = points

## Advice

to_take = of taking the round
to_make = of a zanzi
has_the_best = yours is the best hand so far
has_one = only another zanzi can beat yours
