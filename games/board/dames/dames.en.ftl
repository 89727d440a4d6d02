name = Draughts
aliases = dames, checkers, international draughts, polish draughts
pitch = The classic, on a hundred squares: give up one man, sweep up three, and race for a king.
rules = **Aim.** Capture all your opponent's pieces, or leave them without a move.
rules_draws =
    **The game is drawn**
    - when the same position comes up a third time;
    - after 25 moves each with no capture and no man moved;
    - when a lone king survives 16 moves against three pieces that include a king, or 5 moves against a king and at most one other piece.
how_to_type = Type the starting and ending squares: { $rangs ->
        [2] `42-37`
        [3] `37-32`
       *[other] `32-28`
    }, or `32x14` for a capture.{ $prise ->
        [souffle] {" "}To huff: `huff 27`.
       *[other] {""}
    }
score = { $score ->
        [one] { $score } piece
       *[other] { $score } pieces
    }

option_prise = Capturing
    .value = { $value ->
        [souffle] optional, with huffing
       *[majoritaire] compulsory, as many as possible
    }

## Reasons

why_huffs = Huffing removes a piece at no cost: you still make your move.
why_is_huffed = { $move } declines a capture: your opponent may huff your piece on { $square }.
why_crowns = { $move } gets you a king.
why_lets_crown = { $move } lets your opponent get a king: the robot expects { $line }.
why_guards = Your piece on { $square } was under attack: after { $move }, your opponent has nothing to take.
why_attacks = { $move } attacks the piece on { $square }.
why_dame_sees_more = { $move } gives your king more room: it reaches { $count } squares from there.
why_runs = { $move } brings this man within { COUNT($count, "row") } of being crowned.
why_centre = { $move } takes a place in the centre, and leaves nothing to be captured.
why_backs_up = { $move } backs up your piece on { $square }, which can no longer be jumped that way.
why_is_backed = { $move } advances with support: your piece on { $square } is right behind.
why_inward = { $move } brings a man towards the middle, and leaves nothing to be captured.
