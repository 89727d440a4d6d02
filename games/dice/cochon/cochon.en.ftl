name = Draw the Pig
aliases = laughing pig
pitch = Body, snout, ear, legs and tail: the dice draw your pig. Who will finish theirs first?
rules =
    **Aim.** Be the first to finish your pig. It has eight parts.

    **A turn.** Throw your { $des } dice. Their **total** draws a part that you lack:
    - **9**: the body;
    - **8**: the snout;
    - **7**: the ear;
    - **6**: the tail.
    Besides, each **ace** (a die that shows 1) draws one of the four legs.

    { $relance ->
        [non] A turn is a single throw, whatever it draws.
       *[oui] As long as a throw draws something, you go again.
    } { $ordre ->
        [strict] The order is set: body, snout, ear, legs, tail. A throw counts only for the next on that list.
       *[libre] Parts come in any order, and one throw can count twice: { $des ->
            [3] 4, 2 and 1
           *[2] 6 and 1
        } give the ear and a leg.
    }
how_to_type = Type `throw`.
score = { $score } of 8 parts

option_des = Dice
    .value = { $value }
option_ordre = Order of the parts
    .value = { $value ->
        [strict] body, snout, ear, legs, tail
       *[libre] any
    }
option_relance = After drawing a part
    .value = { $value ->
        [non] the turn passes
       *[oui] you throw again
    }

ask_throw = { $again ->
        [yes] Throw: you go again for as long as your pig grows.
       *[no] Throw: you have one throw a turn.
    }
part = { $part ->
        [corps] the body
        [groin] the snout
        [oreille] the ear
        [queue] the tail
       *[patte] { $count ->
            [one] a leg
           *[other] { $count } legs
        }
    }
need = { part } ({ $total ->
        [0] { $count ->
            [one] an ace
           *[other] aces
        }
       *[other] total { $total }
    })
status = { $who } needs { $parts }.

## Narration

draws = { $who } throws { $dice } (total { $total }) and draws { $parts }.
misses = { $who } throws { $dice } (total { $total }): nothing to draw.
whole_turn = { $who } throws { $throws }.
earning = { $dice } ({ $parts })
complete = { $who }'s pig is finished!
out_of_turns = After { $turns } turns each, the most complete pig wins.

## Text form and picture

pig_line = { $who }'s pig: { $count ->
        [8] finished.
       *[other] { $count } of 8, lacking { $parts }.
    }
short = { $part ->
        [corps] body
        [groin] snout
        [oreille] ear
        [queue] tail
       *[patte] { $count ->
            [one] leg
           *[other] { $count } legs
        }
    }
nothing = nothing
hint = The total of the dice gives a part,
    .aces = and each ace a leg.
