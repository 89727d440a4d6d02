name = Yams
aliases = five dice
pitch = Five dice, three throws and a grid to fill: will you chase five of a kind, or settle for the full house?
rules =
    **Aim.** Score the most points by filling your grid of { $grille ->
        [courte] 5
        [moderne] 13
       *[livret] 11
    } boxes, one a turn.{ $players ->
        [1] {""}
       *[other] {" "}{ $simultane ->
            [oui] Everyone plays at once, at their own pace.
           *[non] Players take turns.
        }
    }

    **A turn.** Throw five dice. Tap those you want to keep and rethrow the others, twice at most; a kept die may be picked up again. Then choose a free box: it takes what your dice are worth there. { $sacrifice ->
        [force] **You must score if you can**: a box may take 0 only when no free box would score.
       *[libre] You may choose one that they do not fit, for 0.
    }

    **The boxes**
    { $grille ->
        [moderne] - **Ones to Sixes**: the sum of the dice showing that face. Reach 63 in these six boxes for a bonus of 35.
            - **3 of a kind**, **4 of a kind** (at least that many alike): the sum of all five dice.
            - **Full house** (three alike and a different pair): 25.
            - **Small straight** (four in a row): 30.
            - **Large straight** (five in a row): 40.
            - **Yams** (five alike): 50.
            - **Chance**: the sum of the dice, whatever they are.
       *[other] { $grille ->
                [courte] - **Full house** (three alike and a pair): 20. Five alike count here once Yams is filled.
               *[livret] - **Ones to Sixes**: the sum of the dice showing that face. Reach 60 in these six boxes for a bonus of 30.
                    - **Full house** (three alike and a pair): 20. Five alike count here once Yams and their face's box are both filled.
            }
            - **Straight** (1-2-3-4-5 or 2-3-4-5-6): 30.
            - **Plus** and **Minus**: the sum of the dice. Plus must be higher than Minus, or whichever you fill second scores 0.
            - **Yams** (five alike): 40.
    }
how_to_type = Type a box (`full house`, { $grille ->
        [courte] `yams`
       *[other] `6`
    }), `reroll 1 2` or `keep 5 5 5`.
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_sacrifice = Crossing out a box
    .value = { $value ->
        [force] only when no box would score
       *[libre] whenever you like
    }
option_grille = Grid
    .value = { $value ->
        [courte] short, 5 boxes
        [moderne] modern, 13 boxes
       *[livret] traditional, 11 boxes
    }

box_1 = Ones
box_2 = Twos
box_3 = Threes
box_4 = Fours
box_5 = Fives
box_6 = Sixes
box_brelan = 3 of a kind
box_carre = 4 of a kind
box_full = Full house
box_petite = Small straight
    .short = S. straight
box_grande = Large straight
    .short = L. straight
box_sequence = Straight
box_plus = Plus
box_moins = Minus
box_yams = Yams
box_chance = Chance

## Controls

ask_dice = Tap a die to keep it 🔒 or free it, then rethrow ({ $left ->
        [one] last rethrow
       *[other] { $left } rethrows left
    }), or choose a box.
ask_box = No rethrow left: choose a box.
ask_zero = Which box do you cross out? It will score 0, and your turn will end.
zero_button = Cross out a box…
box_button = { $box }: { $points }
rethrow_button = { $count ->
        [0] All kept: choose a box
        [1] Rethrow 1 die
        [5] Rethrow all 5 dice
       *[other] Rethrow { $count } dice
    }
rethrow_label = Rethrow { $dice }

## Narration

scores = { $points ->
        [0] { $who } crosses out { $box }.
        [one] { $who } scores { $points } point in { $box }.
       *[other] { $who } scores { $points } points in { $box }.
    }
earns_bonus = { $who } earns the bonus of { COUNT($points, "point") }!
grids_full = { $count ->
        [one] The grid is full.
       *[other] All the grids are full.
    }

## Refusals

three_throws_at_most = A turn has only three throws: choose a box.
rethrow_takes_a_die = A rethrow takes at least one die. To keep them all, choose a box.
no_such_box = This grid has no such box. You have left: { $boxes }.
box_is_filled = { $box } is already filled, and a box is filled for good.
must_score = At this table you may not cross out { $box } while another box would score.

## Text form and picture

dice_line = { $who }'s dice: { $dice } (throw { $throw } of 3).
offers_line = Boxes on offer: { $offers }.
grid_line = { $who }, total { $total }{ $bonus ->
        [0] {""}
       *[other] {" "}with a bonus of { $bonus }
    }. { $count ->
        [0] Empty grid.
       *[other] { $boxes }.
    }
bonus = Bonus
total = Total

## Advice

writing = { $points ->
        [0] crossing out { $box }
       *[other] scoring { $points } in { $box }
    }
keeping_for = { $keeping } (going for { $box })
why_bonus = Filling { $box } secures the bonus of { $bonus } points.
why_save_box = { $other } would score { $points } now, but is worth more kept for a later throw: { $box } is the better box to use up.
why_cross_out = These dice score nowhere, and { $box } is the box that costs least to give up.
why_throws_left = You stopped with { COUNT($left, "rethrow") } still to use.
