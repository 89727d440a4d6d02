name = Chess
aliases = échecs, jeu d'échecs
pitch = Sixteen pieces each, no luck at all, and a single aim: checkmate the other king.
rules =
    **Aim.** Attack the enemy king so that it has no way out: that is checkmate. { $set_position ->
        [yes] Play begins from the position set for this table, and
       *[no] White starts, then
    } each player moves one piece in turn.

    **The pieces.** You capture an enemy piece by landing on its square. Only the knight passes over others.
    - ♔ { king.moves }
    - ♕ { queen.moves }
    - ♖ { rook.moves }
    - ♗ { bishop.moves }
    - ♘ { knight.moves }
    - ♙ { pawn.moves } At the far end, it becomes a queen, rook, bishop or knight.

    **Check.** An attacked king must be saved at once: move away, take the attacker or put a piece between. No move may leave your own king attacked.

    { $regles ->
        [livret] At this table there is no castling and no en passant.
       *[fide] **Two special moves.** To *castle*, the king goes two squares towards a rook, which hops to its other side. Neither may have moved, nothing may stand between them, and the king may not start on, cross or reach an attacked square. A pawn that has just gone two squares may be taken *en passant* by a pawn beside it, as if it had gone only one, but only straight away.
    }

    **The game is drawn** if the side to play has no move and is not in check (stalemate), or if too little is left to mate with. { $nulle ->
        [auto] It is also drawn when the same position comes up for the third time, or after 50 moves each with no capture or pawn move.
       *[reclamee] A button also lets you claim a draw when the same position comes up for the third time, or after 50 moves each with no capture or pawn move. At the fifth time, or at 75 moves, it is automatic.
    } { $regles ->
        [livret] Resigning or running out of time always loses.
       *[fide] Resigning or running out of time { $revision ->
            [1] always loses.
           *[other] loses, unless the other side has too little left ever to win: that is a draw too.
        }
    }

    { $limite ->
        [aucune] {""}
       *[other] **A limited game.** After { $limite } moves each, play stops at the first move that neither captures nor promotes. The side with more material wins: pawn 1, knight and bishop 3, rook 5, queen 9.
    }
how_to_type = Type the two squares (`e2e4`) or the usual notation: `Nf3`, `exd5`,{ $regles ->
        [livret] {""}
       *[other] {" "}`O-O`,
    } `e8=Q`. K is the king, Q the queen, R a rook, B a bishop, N a knight.
score = { $score ->
        [one] { $score } point of material
       *[other] { $score } points of material
    }

option_regles = Rules
    .value = { $value ->
        [livret] no castling, no en passant
       *[fide] international
    }
option_nulle = Repetition and the 50-move rule
    .value = { $value ->
        [auto] draw automatically
       *[reclamee] draw if claimed
    }
option_limite = Length
    .value = { $value ->
        [aucune] no limit
       *[other] { $value } moves each, then material decides
    }
option_position = Starting position (FEN)
    .value = { $value }

## Pieces

san = { $english }
king = king
    .title = King
    .the = the king
    .own = your king
    .their = the king
    .moves = The king steps to a neighbouring square.
    .on = { $count ->
        [one] king
       *[other] kings
    } on { $squares }
queen = queen
    .some = { $count ->
        [one] a queen
       *[other] { $count } queens
    }
    .title = Queen
    .the = the queen
    .own = your queen
    .their = the queen
    .moves = The queen follows a rank, a file or a diagonal.
    .on = { $count ->
        [one] queen
       *[other] queens
    } on { $squares }
rook = rook
    .some = { $count ->
        [one] a rook
       *[other] { $count } rooks
    }
    .title = Rook
    .the = the rook
    .own = your rook
    .their = the rook
    .moves = The rook follows a rank or a file.
    .on = { $count ->
        [one] rook
       *[other] rooks
    } on { $squares }
bishop = bishop
    .some = { $count ->
        [one] a bishop
       *[other] { $count } bishops
    }
    .title = Bishop
    .the = the bishop
    .own = your bishop
    .their = the bishop
    .moves = The bishop follows a diagonal.
    .on = { $count ->
        [one] bishop
       *[other] bishops
    } on { $squares }
knight = knight
    .some = { $count ->
        [one] a knight
       *[other] { $count } knights
    }
    .title = Knight
    .the = the knight
    .own = your knight
    .their = the knight
    .moves = The knight jumps in an L: two squares straight, then one to the side.
    .on = { $count ->
        [one] knight
       *[other] knights
    } on { $squares }
pawn = pawn
    .some = { $count ->
        [one] a pawn
       *[other] { $count } pawns
    }
    .title = Pawn
    .the = the pawn
    .own = your pawn
    .their = the pawn
    .moves = The pawn goes one square ahead (two if it has not moved) and captures only diagonally.
    .on = { $count ->
        [one] pawn
       *[other] pawns
    } on { $squares }

## Controls

ask_move = Choose your move.{ $bare ->
        [yes] {" "}A square on its own is a pawn move.
       *[no] {""}
    }
ask_piece = Which piece will you move?
ask_square = Where does { $piece } on { $square } go?
ask_promotion = Your pawn is promoted: what does it become?
ask_claim = With which move do you claim the draw?
castle_button = { $short ->
        [yes] Castle kingside
       *[no] Castle queenside
    }
claim_button = Claim a draw
claim_with = Claim a draw with { $move }
move_count = Move { $move } of { $limit }; then material decides.
extra_time = The limit is reached: the next move that neither captures nor promotes ends the game.

## Narration

noted = { $deed } ({ $san })
plays = { $who } { $deed }{ $forced ->
        [yes] , the only move.
       *[no] .
    }{ $check ->
        [yes] {" "}Check!
       *[no] {""}
    }
goes = moves { $piece } from { $origin } to { $target }
takes = takes { $prey } on { $target } with { $piece }
takes_en_passant = takes a pawn en passant, on { $target }
castles = { $short ->
        [yes] castles kingside
       *[no] castles queenside
    }
promotes = { $deed } and promotes to a { $piece }
claims = { $who } claims a draw.

## Ends

mate = Checkmate!
stalemate = Stalemate: no move is possible, and the king is not in check. The game is drawn.
dead_position = Too little is left to mate with: the game is drawn.
repeated = The same position has come up { $times } times: the game is drawn.
no_progress = { $moves } moves each with no capture or pawn move: the game is drawn.
limit_reached = All { $moves } moves have been played: { $level ->
        [yes] with equal material, the game is drawn.
       *[no] material decides.
    }

## Refusals

empty_square = There is no piece on { $square }.
not_yours = The piece on { $square } is not yours: you are { $side ->
        [0] White
       *[1] Black
    }.
own_piece = You already have a piece on { $square }.
none_goes_there = { $kind ->
        [king] Your king cannot
       *[other] You have no { $kind } that can
    } go to { $square }.
not_its_move = The square { $square } is out of { $piece }'s reach. { $how }
blocked = The piece on { $square } is in the way: only the knight jumps.
pawn_blocked = The piece on { $square } blocks your pawn, which captures only diagonally.
into_check = Your king would be in check on { $square }.
in_check = Your king is in check, and this move does not save it.
pinned = This move would uncover your king, and leave it in check.
promote_to_what = This pawn will be promoted. Choose a queen (`{ $route }=Q`), rook (`{ $route }=R`), bishop (`{ $route }=B`) or knight (`{ $route }=N`).
no_promotion = Only a pawn that reaches the last rank is promoted.
not_in_livret = At this table there is no castling and no en passant.
too_late = Only a pawn that has just gone two squares can be taken en passant.
castling_right_lost = To castle, neither the king nor that rook may have moved.
castling_blocked = To castle, no piece may stand between the king and the rook.
castling_attacked = To castle, the king may not start on, cross or reach an attacked square.
no_grounds = A draw can be claimed only when a position comes up for the third time, or after 50 moves each with no capture or pawn move. To offer one, use `/draw`.
draws_are_automatic = At this table draws are automatic, not claimed. To offer one, use `/draw`.
unreadable_fen = This position is not a readable FEN: it needs eight ranks of eight squares, then the side to move. For example: `{ $example }`.
fen_letter = In a FEN, “{ $letter }” is no piece: write K, Q, R, B, N and P, in lower case for Black.
fen_ranks = This FEN has { $count } ranks instead of 8.
fen_squares = In this FEN, rank { $rank } has { $count ->
        [one] { $count } square
       *[other] { $count } squares
    } instead of 8.
impossible_position = This position is impossible: { $cause }.
fen_kings = each side must have exactly one king
fen_pawns = a pawn stands on the first or last rank
fen_material = one side has more pieces than its promotions could have given it
fen_opposite_check = the side that has just moved left its king in check
fen_castling = castling is allowed although the king or the rook has left its square
fen_en_passant = no pawn has just crossed the en passant square
fen_check = no move could have given such a check

## Text form

army_line = { $side ->
        [0] White
       *[1] Black
    } ({ $who }): { $pieces }.
last_line = Last move: { $san }, by { $who }.
check_line = The { $side ->
        [0] white
       *[1] black
    } king is in check.
fen_line = FEN: { $fen }

## Reasons

piece_on = { $piece } on { $square }
why_claims = You are behind in material, so a draw is worth taking.
why_promotes = { $move } promotes your pawn to a { $piece }.
why_answers_check = { $move } gets out of check { $way ->
        [takes] with a capture
        [flees] by moving the king
       *[blocks] by blocking it
    }.
why_parries_mate = { $move } stops the mate that was threatened on { $square }.
why_threatens_mate = { $move } threatens mate on { $square }.
why_forks = { $move } attacks { $pieces } at once.
why_saves = { $move } saves { $piece }, which was about to be taken.
why_checks = { $move } gives check, and leaves only { $count ->
        [one] one reply
       *[other] { $count } replies
    }.
why_attacks = { $move } threatens to take { $piece }.
why_castles = Castling takes your king away from the centre and brings a rook into play.
why_passed_pawn = { $move } pushes a pawn that no enemy pawn can stop, { COUNT($count, "square") } from promotion.
why_centre = { $move } puts a pawn in the centre.
why_supports = { $move } supports your pawn on { $square }.
why_frees = { $move } opens the way for { $piece }.
why_king_comes_out = { $move } brings your king towards the centre: in an ending it must fight too.
why_develops = { $move } brings { $piece } off the back rank and into play.
why_open_file = { $move } puts your rook on the { $file }-file, where none of your pawns is in its way.
why_scope = { $move } makes { $piece } more active: it covers { $count } squares instead of { $had }.
