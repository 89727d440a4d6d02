name = Fifteen puzzle
aliases = taquin, sliding puzzle, slide puzzle
pitch = Fifteen shuffled tiles and a single gap: slide them back into order.
rules =
    **Aim.** Put the { $taille ->
        [3] 8
        [5] 24
       *[other] 15
    } tiles in reading order, with 1 at the top left and the gap at the bottom right, in as few moves as you can. Every shuffle can be solved.

    **A move.** Tap a tile in the gap's row or column: it slides towards the gap, pushing those in between. Each tile that shifts counts as one move. After { $taille ->
        [5] 3,000
       *[other] 1,000
    } moves the game is lost.

    **A helping hand.** { $indices ->
        [non] There are no hints.
       *[oui] 💡 shows the next tile to push; the result says how many hints you took.
    } { $annulations ->
        [0] Nothing can be undone.
       *[other] ↩ undoes the last push, up to twenty times a game.
    } ⌨ lets you type several pushes in a row.

    **The method.** Finish the top row, then the left column, and leave them alone: what remains is a smaller puzzle. The last two tiles of a line go in together, one behind the other.
how_to_type = Type a tile's number (`8`), or several in a row (`8 5 4`).{ $indices ->
        [oui] {" "}For a hint: `hint`.
       *[other] {""}
    }{ $annulations ->
        [0] {""}
       *[other] {" "}To go back: `undo`.
    }
score = { $score ->
        [one] { $score } move
       *[other] { $score } moves
    }

option_taille = Size
    .value = { $value } × { $value }

ask =
    Tap a tile in line with the gap.
    -# { $hints ->
        [yes] 💡 hint · ↩
       *[no] ↩
    } undo ({ $undos }) · ⌨ several moves
series_field = Tiles to push, in order

shuffled = The tiles are shuffled: put them back in order.
slides = { $who } slides { $count ->
        [one] tile
       *[other] tiles
    } { $pions } { $way ->
        [left] left
        [right] right
        [up] up
       *[down] down
    }.
slides_many = { $who } pushes { $pions } in turn.
undoes = { $who } takes back the last push.
won = All in order in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }, { $hints }!
lost = The puzzle is still unsolved after { $cap } moves.
hint_stage = 💡 Push { $pion }. { $count ->
        [one] Tile
       *[other] Tiles
    } { $placing } will be in place in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
hint_end = 💡 Push { $pion }. Everything can be in order in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.

no_such_pion = There is no tile { $pion }: they run from 1 to { $most }.
not_in_line = { $number ->
        [1] Tile { $pion } is in neither the gap's row nor its column. These can slide: { $pions }.
       *[other] At push number { $number }, tile { $pion } would not be in line with the gap. Nothing was played.
    }

gap = gap
row_line = Row { $row }: { $pions }
moves_line = Moves made: { $moves }. These can slide: { $pions }.
moves = { $count ->
        [one] move
       *[other] moves
    }
placed = in place

## Reasons

goal = { $count ->
        [1] placing tile { $pions }
        [2] placing tiles { $pions }
       *[other] finishing
    }
why_quickest = Pushing { $move } is the quickest way of { $goal } with nothing undone: { COUNT($moves, "move") }.
why_detour = If you push { $move }, { $goal } takes { $moves } moves.
why_dislodges = Pushing { $move } dislodges { $count ->
        [one] tile { $pions }, which was
       *[other] tiles { $pions }, which were
    } already in place.
