name = Four in a Row
aliases = connect 4, connect four, 4 in a row, four in a line
pitch = Drop your discs into the rack, and line up four before your opponent does. It takes a minute to learn.
rules =
    **Goal.** Be first to line up four of your discs: across, upright or diagonally.

    **A turn.** Red, marked with a diamond, starts; yellow, marked with a ring, replies. Choose one of the seven columns, and your disc falls to its lowest free cell. A column holds six discs. You never pass: if only one column is left, it is played for you.

    **The end.** The first line of four or more wins, even with the very last disc. If the rack fills up with no line, the game is drawn.

    **A tip.** Take the centre, and always look at the cell that you open above your disc.
how_to_type = Type a column's number, from `1` to `7`.
score = { COUNT($score, "point") }

ask = In which column do you drop your { disc } disc?
drops = { $who } plays column { $column }{ $forced ->
        [yes] , the only one left.
       *[no] .
    }
wins = { $who } lines up four!
drawn = The rack is full, and nobody has lined up four.

no_such_column = The columns go from 1 to 7.
full = Column { $column } is full: choose another.

## Text form

sides_line = { $first } is red, and { $second } yellow. Each column reads from the bottom up.
disc = { $side ->
        [0] red
       *[1] yellow
    }
column_line = Column { $column }: { $count ->
        [0] empty.
        [6] { $discs } (full).
       *[other] { $discs }.
    }

## Reasons

row = a line of four
column = column { $column }
why_waiting_threat = { $move } sets a trap in column { $column }, row { $row }: your opponent can no longer play just below it.{ $own ->
        [yes] {" "}In the ending, the { $side ->
            [0] odd
           *[1] even
        } rows usually fall to you.
       *[no] {""}
    }
why_cuts = { $move } cuts { COUNT($count, "line") } in which your opponent already has two discs or more.
why_room = { $move } takes a cell on { COUNT($count, "line") } that you can still make.
why_keeps = { $move } keeps your trap in column { $column }, where your opponent cannot play.
why_spoils = { $move } plays just under your own trap, and your opponent need only fill it.
