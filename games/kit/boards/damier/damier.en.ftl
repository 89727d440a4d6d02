side = { $side ->
        [0] White
       *[1] Black
    }

rules_start = **The start.** { $set_position ->
        [yes] Play begins from the position set for this table, which also says who moves first.
       *[no] Each side has { $rangs ->
            [2] 10 men, on two rows
            [3] 15 men, on three rows
           *[other] 20 men, on four rows
        }, and White starts.
    }
rules_moves =
    **Moving.** Only the dark squares are used. A man goes one square diagonally forwards. If it ends its move on the far row it becomes a **king**, which slides as far as it likes along an open diagonal, either way.

    **Capturing.** A man jumps over an enemy piece next to it if the square behind is empty, **backwards as well as forwards**. A king captures from afar, and lands on any empty square it likes behind its victim. While another jump is possible, the move goes on. Captured pieces come off only at the end, and none is jumped twice.
rules_prise = { $prise ->
        [souffle] **Huffing.** You may decline a capture, but your opponent may then remove one of your pieces that could have captured, and still make a move. Among several captures, the choice is yours.
        [libre] **Capturing is compulsory.** Among several captures the choice is yours, but a series of jumps must be finished. When only one move is allowed, it is played for you.
       *[majoritaire] **Capturing is compulsory**, and you must take as many pieces as you can; a king counts no more than a man. When only one move is allowed, it is played for you.
    }
rules_numbers = **Reading a move.** Every dark square has a number, from 1 to 50. `32-28` goes from square 32 to square 28; `32x14` starts on 32, captures, and ends on 14. In the picture, gold arrows trace the last move and white ones the exchange before it, crosses mark the pieces taken, and a red ring points out the pieces that have a capture to make.

option_rangs = Men a side
    .value = { $value ->
        [2] 10, on two rows
        [3] 15, on three rows
       *[4] 20, on four rows
    }
option_position = Starting position (FEN)
    .value = { $value }

## Controls

ask_move = Choose your move: starting square, then ending square.
ask_capture = { $prise ->
        [souffle] You can capture. If you don't, you may be huffed!
        [libre] You must capture: choose how.
       *[majoritaire] { $count ->
            [one] You must capture: choose how.
           *[other] You must capture { $count } pieces: choose how.
        }
    }
ask_souffle = { $can_move ->
        [yes] A capture was missed: you may huff a piece at fault before you move.
       *[no] You cannot move: huff one of the pieces that should have captured.
    }
ask_piece = { $souffle ->
        [yes] { $ask }
       *[no] Which piece will you move? Tap the number of its square.
    }
ask_square = Where does the piece on { $square } go?
souffle_button = Huff { $square }
souffle_group = Huff…

## Narration

steps = { $who } plays { $move }{ $forced ->
        [yes] , the only move.
       *[no] .
    }
takes = { $who } takes { $prey }: { $move }{ $forced ->
        [yes] , a forced move.
       *[no] .
    }
pions_taken = { $count ->
        [one] a man
       *[other] { $count } men
    }
dames_taken = { $count ->
        [one] a king
       *[other] { $count } kings
    }
crowns = The man is crowned on { $square }!
huffs = { $who } huffs the { $dame ->
        [yes] king
       *[no] man
    } on { $square }, which should have captured.

## Ends

stuck = { $pieces ->
        [0] { $who } has no pieces left.
       *[other] { $who } has no move left.
    }
repetition = The same position has come up for the third time.
quiet_moves = Each side has made 25 moves without capturing or moving a man.
lone_dame = The lone king has held out long enough.
lone_dame_status = Ending against a lone king: a draw in { $count ->
        [one] { $count } move.
       *[other] { $count } moves.
    }
quiet_status = Unless a piece is taken or a man moves, a draw in { $count ->
        [one] { $count } move.
       *[other] { $count } moves.
    }

## Refusals

no_such_square = There is no square { $square }: they run from 1 to 50.
no_piece = There is no piece on { $square }.
not_your_piece = The piece on { $square } is your opponent's.
must_capture = Capturing is compulsory, backwards too. You can play: { $moves }.
must_take_most = You must take as many pieces as you can, here { $count }. You can play: { $moves }.
capture_goes_on = A series of jumps must be finished: give its last square. You can play: { $moves }.
no_such_route = No capture runs through those squares. A plain move has only two: from and to.
square_taken = Square { $square } is occupied: a piece lands only on an empty square.
diagonals_only = Pieces move diagonally, and squares { $origin } and { $target } are not on one diagonal.
dame_is_blocked = The piece on { $square } is in the way: a king jumps neither its own pieces nor two in a row.
one_square = { $jumps ->
        [yes] A man goes one square at a time, except to jump an enemy piece next to it.
       *[no] A move is a single step, and nobody jumps.
    }
forwards_only = { $jumps ->
        [yes] This man goes backwards only to capture.
       *[no] A lamb never goes backwards.
    }
no_souffle_here = There is no huffing at this table.
no_souffle_there = { $count ->
        [0] There is nothing to huff: one piece may be huffed, right after a missed capture.
       *[other] Only a piece that could have captured may be huffed: see { $squares }.
    }
fen_unreadable = That position cannot be read. Give the side to move, White's squares, then Black's, with K before a king: `W:W31-50:B1-19,K20`.
fen_bad_item = In that position, “{ $typed }” is not a square (`32`), a king (`K32`) or a run of squares (`31-50`).
fen_square_twice = Impossible position: square { $square } is listed twice.
fen_piece_count = Impossible position: { $colour } has { $count ->
        [0] no pieces.
       *[other] { $count } pieces, and 20 is the most.
    }
fen_uncrowned = Impossible position: the man on { $square } would already be a king. Write `K{ $square }`.

## Text form

army_line = { $side ->
        [0] White
       *[1] Black
    } ({ $who }): { $pieces }.
pions = { $count ->
        [one] a man
       *[other] { $count } men
    } on { $squares }
dames = { $count ->
        [one] a king
       *[other] { $count } kings
    } on { $squares }
no_pieces = no pieces left
last_line = { $count ->
        [one] Last move
       *[other] Last moves
    }: { $moves }.
last_manche = End of round { $manche }
moves_line = Possible moves: { $moves }.
