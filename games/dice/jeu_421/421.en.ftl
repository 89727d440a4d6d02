name = 421
aliases = four twenty-one, four two one, 4-2-1
pitch = The French café classic: three dice, jetons that nobody wants, and a 4-2-1 to be rid of them at a stroke.
rules =
    **Aim.** Get rid of your jetons. { $fin ->
        [premier] Whoever has none left wins, and the game stops there.
       *[dernier] Whoever has none left goes out; the last one in loses.
    }

    **The hands**, from best to worst, and their value in jetons:
    - **4-2-1**: 10.
    - **1-1-1**: 7.
    - **Two aces** (two 1s): the third die, from 6 down to 2.
    - **Zanzi** (three alike): { $bareme ->
        [moderne] its face. It ranks just below the two aces of the same value.
       *[livret] 3.
    }
    - **Run** (from 6-5-4 to 3-2-1): 2.
    - **The rest**: 1. Read the dice as a number, from 665 down to 221, the *nénette*.{ $nenette ->
        [oui] {" "}Losing a round with it costs 2 more jetons.
       *[non] {""}
    }

    **The share-out.** The pot holds { COUNT($pot, "jeton") }, and everyone starts with { $depart ->
        [0] none
       *[other] { $depart }
    }. After one throw each, the weakest hand draws from it what the strongest is worth, or what is left. This goes on until it is empty.

    **Unloading.** The last round's loser leads: up to three throws, keeping any dice. The others may throw as many times, and no more. The best hand then gives its value in jetons to the worst, or all that its player has if that is less. After 30 rounds, fewest jetons ranks first.

    **Play-off.** Identical hands, at the top or the bottom, are separated by one throw. The stake does not change.
how_to_type = Type `throw`, then `keep 4 2`, `reroll 6 3` or `stop`.
score = { $score ->
        [0] no jetons
        [one] { $score } jeton
       *[other] { $score } jetons
    }

option_pot = Pot
    .value = { COUNT($value, "jeton") }
option_depart = Starting jetons
    .value = { $value ->
        [0] none
       *[other] { $value } each
    }
option_nenette = Nénette (2-2-1)
    .value = { $value ->
        [oui] costs 2 more jetons
       *[non] no penalty
    }
option_bareme = Value of three alike
    .value = { $value ->
        [moderne] their face, from 6 to 2 jetons
       *[livret] 3 jetons
    }
option_fin = End of the game
    .value = { $value ->
        [premier] as soon as someone has no jetons
       *[dernier] when only one player has any
    }

## Controls

ask_throw = One throw each: the worst hand takes from the pot what the best is worth.
worth = { $kind ->
        [two_aces] two aces, { $jetons }
        [aces] three aces, { $jetons }
        [zanzi] zanzi, { $jetons }
        [run] a run, { $jetons }
        [nenette] nénette, { $jetons }
       *[other] { $jetons }
    }
standing = { $worth }{ $place ->
        [best] , the best hand so far
        [worst] , the worst hand so far
       *[other] {""}
    }
status_leader = { $who } leads: the others will get the same number of throws.
status = { $count ->
        [one] Hand to beat: { $best }.
       *[other] Hand to beat: { $best }. Worst so far: { $worst }.
    }

## Narration

opens = The pot holds { COUNT($pot, "jeton") }, and nobody wants them.
throws = { $who } throws { $dice }.
takes = With { $worst } against { $dice }, { $who } takes { $jetons } from the pot{ $owed ->
        [0] {""}
       *[other] , not { $owed }: that is all there is left
    }.
pot_is_empty = The pot is empty. Jetons to unload: { $held }.
rampot_all = All level, play-off: { $hands }.
rampot_best = Tied for best, play-off: { $hands }.
rampot_worst = Tied for worst, play-off: { $hands }.
nenette = A nénette for { $who }: { $extra } penalty jetons!
gives = With { $dice }, { $who } gives { $jetons } to { $loser }{ $owed ->
        [0] {""}
       *[other] , not { $owed }: that is all they have left
    }.
leave = { $count ->
        [one] { $who } has no jetons left and goes out. Well done!
       *[other] { $who } have no jetons left and go out. Well done!
    }
last_holder = { $who } is left with all the jetons.
first_out = The game stops as soon as someone goes out.
out_of_rounds = After { $rounds } rounds of unloading, fewest jetons ranks first.

## Text form and picture

phase_line = { $round ->
        [0] Share-out. Jetons in the pot: { $pot }.
       *[other] Unloading, round { $round }.
    }
held_line = Jetons: { $held }.
prenante = Share-out
pot = In the pot
held = Jetons
out = No jetons left!
kind_best = 421
kind_aces = Three aces
kind_two_aces = Two aces
kind_zanzi = Zanzi
kind_run = Run
kind_nenette = Nénette
kind_other = The rest
this_round = This round
last_round = Last round
six_to_two = 6 to 2

## Advice

to_escape = of rising above the lowest hand ({ $dice })
to_combine = of a hand that is worth more than one jeton
has_the_best = yours is the best hand so far
is_not_the_lowest = a lower hand has been made, so you take no jeton in this round
is_unbeatable = nothing beats 4-2-1
