name = Wolf and lambs
aliases = loup et agneaux, wolf and sheep, fox and hounds
pitch = Five lambs advance in line to pen the wolf. One gap, and it is gone!
rules =
    **Aim.** On the draughts board, five lambs try to pen a wolf. They win if the wolf cannot move. The wolf wins by reaching the row of the last lamb, since none can stop it then, or if the lambs cannot move.

    **Moving.** Each side in turn makes one diagonal step, to an empty dark square. **Lambs never go backwards**; the wolf goes in all four directions. There is no jumping, capturing or passing.

    **The start.** The lambs stand on squares 46 to 50. The wolf moves first, from any square it likes from 1 to 5: `3-8` starts it on square 3 and takes it to 8.

    { $manches ->
        [2] **Two rounds.** The players swap roles after the first. One round each is a draw.
       *[other] {""}
    }
how_to_type = Type the starting and ending squares: `3-8`.
score = { $score ->
        [one] { $score } round
       *[other] { $score } rounds
    }

option_manches = Rounds
    .value = { $value ->
        [1] one
       *[other] two, swapping roles
    }

ask_start = The wolf starts from any square it likes, from 1 to 5: choose its first step.
ask = { $side ->
        [0] Move a lamb forward, and leave no gap.
       *[1] Where does the wolf go?
    }
opens = { $manche ->
        [1] { $loup } plays the wolf, and { $agneaux } the lambs.
       *[other] Second round, roles swapped: { $loup } plays the wolf, and { $agneaux } the lambs.
    }
slips_through = The wolf is through: no lamb can stop it now!
penned = The wolf is penned in!
agneaux_stuck = The lambs have no move left.
wins_manche = { $how } The round goes to { $who }.
both_played = Both rounds have been played.
second_status = Second round: { $who } won the first.
loup_line = Wolf ({ $who }): { $count ->
        [one] on { $squares }.
       *[other] will start from one of squares { $squares }.
    }
agneaux_line = Lambs ({ $who }): on { $squares }.
role = { $side ->
        [0] lambs
       *[1] wolf
    }

## Reasons

why_way_out = After { $move } there is a gap: you are through in { COUNT($count, "step") } unless the lambs close it.
why_presses = { $move } comes right up to the lamb on { $square }: a line breaks when it is crowded.
why_closes_in = { $move } brings you nearer the flock, ready for the first gap.
why_keeps_room = { $move } steps back out of reach, with { COUNT($count, "square") } to go to.
why_closes_gap = { $move } closes the gap that the wolf could have gone through.
why_hems_in = { $move } leaves the wolf only { $count ->
        [one] one square
       *[other] { $count } squares
    }, and no way through.
why_no_gap = { $move } { $last ->
        [yes] brings up a lamb from the last row
       *[no] advances
    } without opening a way for the wolf.
why_leaves_gap = { $move } leaves a gap: the wolf is { COUNT($count, "step") } from getting through.
why_together = { $move } keeps your lambs together on two rows, ready to cover each other.
