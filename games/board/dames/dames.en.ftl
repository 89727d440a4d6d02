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
