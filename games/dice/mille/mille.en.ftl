name = Dice Belote
aliases = mille, thousand, 1000
pitch = As long as your three dice score, you throw again. Sixes, runs and triples: who gets to a thousand first?
rules =
    **Aim.** Be the first to reach { $cible } points.

    **A hand.** { $relances ->
        [non] Throw three dice, just once.
       *[oui] Throw three dice. Stand, or keep at least one and throw the rest again, twice at most. Only the final dice count.
    }

    **A turn.** If the hand scores, the points are yours for good and you go again with three fresh dice. The first hand that scores nothing ends your turn.

    **Points**
    - **6-6-6**: 200. **5-5-5**: 150. Any other three alike: 100.
    - **Two sixes**, or the run **6-5-4**: 40.
    - **One six**, or another **run** (5-4-3, 4-3-2, 3-2-1): 20.
how_to_type = { $relances ->
        [non] Type `throw`.
       *[other] Type `throw`, then `keep 6`, `reroll 3 1` or `stop`.
    }
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_cible = Points to reach
    .value = { $value }
option_relances = Rethrows
    .value = { $value ->
        [non] none, one click plays the whole turn
       *[oui] two a hand
    }

ask_again = { COUNT($gain, "point") } so far this turn: you throw again, at no risk.
ask_throw = Throw: you go again for as long as the dice score.
worth = { $points ->
        [0] nothing, the turn would end
       *[other] { COUNT($points, "point") }
    }

## Narration

scores = { $announced ->
        [yes] { $who } scores { COUNT($points, "point") } (total: { $total }).
       *[no] { $who } makes { $dice } and scores { COUNT($points, "point") } (total: { $total }).
    }
streak = { $who } makes { $hands } in a row, for { COUNT($points, "point") } (total: { $total }).
misses = { $announced ->
        [yes] Nothing for { $who }
       *[no] { $who } makes { $dice }, which is worth nothing
    }: { $gain ->
        [0] the turn ends.
       *[other] the turn ends with { COUNT($gain, "point") } won.
    }
reaches = { $who } reaches { $target } points.
out_of_turns = After { $turns } turns each, the highest score wins.

## Text form and picture

scores_line = Target: { $target } points. Scores: { $scores }.
hand_line = { $who }'s dice: { $dice } ({ $worth }). Rethrows left: { $left }.
goal = Target: { $target }
kind_sixes = Three sixes!
kind_fives = Three fives!
kind_alike = Three alike
kind_two_sixes = Two sixes
kind_high_run = High run
kind_run = Run
kind_six = One six
kind_nothing = Nothing
last_coup = Last hand
card_sixes = 6-6-6
card_fives = 5-5-5
card_alike = Triple
card_two_sixes = Two 6s
card_high_run = 6-5-4
card_run = Run
card_six = One 6

## Advice

to_go_on = of scoring and playing on
to_win = of reaching the target with this hand
has_scored = these dice bank { $points } points, and your turn goes on
why_free_throw = A six that you keep scores whatever else falls, so rethrowing cannot end your turn.
