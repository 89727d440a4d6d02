name = Halma
aliases = star halma
pitch = Leapfrog across the star: build your ladders, then bound from one camp to the other in a single move.
rules =
    **Aim.** Bring your { $pions } pieces to the opposite point of the star, which is marked in your colour. White starts, from the top.

    **A turn.** Move one piece, in any direction:
    - either **one step**, to an empty hole next to it;
    - or by **jumping** a piece next to it{ $sauts ->
        [adverses] , which must be your opponent's,
       *[tous] , yours or not,
    } to land just behind. You may chain jumps, turn between them, and stop when you like.

    Nothing is ever captured. Tap a piece's number, and the picture puts a letter on every hole that it can reach.

    **The end.** You win as soon as the opposite point is full and holds at least one of your pieces, so staying at home to block is no use. After { $limite } moves each, the smaller **distance** wins: the total of the steps from your pieces to the far tip.

    **Reading a move.** A hole is named by its row's letter, then its place from the left: `D1-F4`.
how_to_type = Type the starting and ending holes, such as `D1-F4`: the row's letter, then the hole's place from the left.
score = distance { $score }

option_pions = Pieces a side
    .value = { $value }
option_sauts = Pieces that may be jumped
    .value = { $value ->
        [adverses] the opponent's
       *[tous] all
    }
option_limite = Longest game
    .value = { $value } moves each

## Controls

ask_pion = Which piece will you move? You are heading { $seat ->
        [0] down
       *[1] up
    }.
ask_hole = Where does piece { $number } ({ $hole }) go? The letters are in the picture; **a** goes furthest.
ask_pass = None of your pieces can move.
pass_button = Pass
move_label = { $move } (piece { $number })

## Narration

opens = Bring all your pieces to the opposite point, by steps or by jumping over { $own ->
        [yes] other pieces
       *[no] enemy pieces
    }.
moves = { $who } plays { $move }{ $jumps ->
        [0] .
        [one] , in one jump.
       *[other] , in { $jumps } jumps.
    }
passes = { $who } cannot move, and passes.
arrives = { $alone ->
        [yes] { $who } has brought every piece to the opposite point.
       *[no] The point that { $who } was heading for is full: the enemy pieces in it count too.
    }
out_of_moves = All { $limit } moves have been played: the distances still to go are compared.
limit_status = { $count ->
        [one] Last move
       *[other] { $count } more moves
    }, then the smaller distance wins.

## Refusals

must_move = You may pass only when no piece can move.
no_such_hole = The star has no hole { $hole }: rows run from A to Q, and their holes are counted from the left.
not_your_pion = You have no piece on { $hole }.
hole_taken = Hole { $hole } is occupied.
out_of_reach = A piece makes either a single step, or jumps over { $own ->
        [yes] a piece next to it
       *[no] an enemy piece next to it
    }. { $count ->
        [0] This one is blocked.
       *[other] This one can reach { $holes }.
    }

## Text form and picture

side_line = { $seat ->
        [0] White, heading for Q1
       *[1] Black, heading for A1
    } ({ $who }, distance { $distance }): { $pions }.
last_line = Last move: { $route }.
rows_line = Rows A to Q, centred, have 1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2 and 1 holes.

## Reasons

step = step
why_leaps = { $move } gains { $count } steps at once{ $longest ->
        [yes] , and no other move goes further.
       *[no] .
    }
why_blocks = { $move } breaks your opponent's ladder { $route }, which gained { $count } steps.
why_ladder = { $move } builds a ladder: { $route } would then gain { $count } steps.
why_straggler = { $move } brings a rearmost piece { COUNT($count, "step") } on, before it has nothing left to jump.
why_arrives = { $move } brings one more piece into the far point.
why_advances = { $move } takes you { COUNT($count, "step") } nearer the goal.
why_no_progress = { $move } { $count ->
        [0] takes you no nearer the goal
       *[other] goes { COUNT($count, "step") } backwards
    }.
why_lends_ladder = { $move } hands your opponent a ladder: { $route } gains { $count } steps.
