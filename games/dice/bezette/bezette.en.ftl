name = Bézette
aliases = bezet, aces in the pot
pitch = Aces go to the pot, sixes to your neighbour, and 6-5-4 almost clears the lot. Be the first with empty hands!
rules =
    **Aim.** Be the first to get rid of your { COUNT($jetons, "jeton") }.

    **A turn.** Throw your three dice, just once.
    - Each **ace** (a die that shows 1) sends one of your jetons to the pot, for good.
    - Each **six** passes one to whoever plays after you.
    - **6-5-4** is the *bézette*: all your jetons but one go to the pot. That six passes nothing.

    If you have too few jetons to pay it all, the aces come first.
how_to_type = Type `throw`.
score = { $score ->
        [0] no jetons
        [one] { $score } jeton
       *[other] { $score } jetons
    }

option_jetons = Starting jetons
    .value = { $value } each

ask_throw = Throw: every ace and every six rids you of a jeton.

## Narration

sheds = { $who } throws { $dice }: { $sent }.
to_pot = { $count ->
        [one] 1 jeton
       *[other] { $count } jetons
    } to the pot
given = { $count ->
        [one] 1 jeton
       *[other] { $count } jetons
    } to { $to }
misses = { $who } throws { $dice }: nothing.
bezette = { $who } throws 6-5-4, bézette! { $count ->
        [0] But it always leaves one jeton, so nothing moves.
        [one] One jeton goes to the pot, and one is left.
       *[other] { $count } jetons go to the pot, and one is left.
    }
empty_handed = { $who } has no jetons left.
out_of_turns = After { $turns } turns each, fewest jetons ranks first.

## Text form and picture

held_line = Jetons: { $held }. In the pot: { $pot }.
pot = In the pot
held = Jetons
last_throw = Last throw
cry = Bézette!
each_ace = Each ace
each_six = Each six
legend_ace = 1 to the pot
legend_six = 1 passed on
legend_bezette = all but 1
