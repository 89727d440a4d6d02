name = Giveaway draughts
aliases = qui perd gagne, giveaway, losing draughts, suicide checkers, antidraughts
pitch = Draughts upside down: make your opponent take everything you have. Trickier than it sounds!
rules = **Aim.** This is draughts upside down: you win if, on your turn, you have no pieces or no move. Your opponent has to capture, so offer up your men, without letting the favour be returned.
rules_draws = **The game is drawn** when the same position comes up a third time, or after 25 moves each with no capture and no man moved.
how_to_type = Type the starting and ending squares: { $rangs ->
        [2] `42-37`
        [3] `37-32`
       *[other] `32-28`
    }, or `32x14` for a capture.
score = { $score ->
        [0] no pieces left
        [one] { $score } piece to lose
       *[other] { $score } pieces to lose
    }

option_prise = Capturing
    .value = { $value ->
        [libre] compulsory, any capture
       *[majoritaire] compulsory, as many as possible
    }

opens = To win, lose all your pieces: capturing is compulsory.
