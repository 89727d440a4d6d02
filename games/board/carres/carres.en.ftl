name = Dots and Boxes
aliases = boxes, squares, carrés, petits carrés, pipopipette
pitch = Join the dots, line by line. Close a box and it is yours… as long as you don't give it away first.
rules =
    **Aim.** Close more boxes than anyone else, on a grid of { $taille } by { $taille }.

    **A turn.** Draw a line between two neighbouring dots, across or down: pick a box, then one of its sides. A box is named after its top-left dot.

    **Closing a box.** Whoever draws the fourth side wins the box, no matter who drew the other three, and **must play again**. One line may close two boxes; you then play again only once. You never have to close a box.

    **The end.** { $players ->
        [2] The game stops as soon as one player has more than half the boxes, or when every line is drawn.
       *[other] When every line is drawn, the boxes are counted.
    }

    **A tip.** Avoid drawing a third side. When you must, give away the shortest chain.
how_to_type = Type two neighbouring dots: `a1-b1`. As long as your lines close boxes, you can give several at once: `b1-b2 c1-c2`.
score = { $score ->
        [one] { $score } box
       *[other] { $score } boxes
    }

option_taille = Grid
    .value = { $value } × { $value } boxes

## Controls

ask_column = Pick the column of the box whose side you will draw.
ask_square = To draw a line, pick a box, then one of its sides.
ask_side = Which side of box { $square }?
ask_chain = Closing { $square } lets you close more in a row. How many boxes do you take?
top = ↑ Top
left = ← Left
right = → Right
bottom = ↓ Bottom
take = { $count ->
        [one] Take { $count } box
       *[other] Take { $count } boxes
    }

## Narration

opens = Draw the fourth side of a box to win it, and play again.
draws = { $who } joins dots { $start } and { $end }.
closes = { $count ->
        [one] { $who } closes box { $squares }
       *[other] { $who } closes boxes { $squares }
    }{ $again ->
        [yes] , and plays again.
       *[no] .
    }
majority = { $who } has more than half of the boxes.
all_closed = Every box is closed.

## Refusals

closes_nothing = { $side } closes no box, so your turn would end there. None of your lines has been drawn.
off_grid = { $side } leaves the grid, whose dots run from a1 to { $last }.
not_neighbours = { $side } does not join two neighbouring dots, across or down.
already_drawn = The line { $side } is already drawn.

## Text form

grid_line = Dots from a1 to { $last }. A box is named after its top-left dot.
drawn_line = Lines: { $sides }.
owned_line = { $count ->
        [0] { $who }: no boxes.
        [one] { $who }: { $count } box ({ $squares }).
       *[other] { $who }: { $count } boxes ({ $squares }).
    }
closing_line = To close a box: { $sides }.

## Reasons

why_closes = { $move } closes { $count ->
        [one] one box
       *[other] { $count } boxes
    }{ $more ->
        [over] , and ends the game.
        [0] , and you play again.
       *[other] , and you can close { $more } more in a row.
    }
why_safe = { $move } draws no third side{ $left ->
        [0] , and leaves no safe line after it.
        [one] , and leaves only one other safe line.
       *[other] , so it gives nothing away.
    }
why_declines = { $move } leaves your opponent { $count ->
        [one] one box
       *[other] { $count } boxes
    }, but they must then open the next chain.
why_least = Every line gives something away: { $move } gives the least, { $count ->
        [one] one box
       *[other] { $count } boxes
    }.
why_gives = { $move } gives away { $count ->
        [one] one box
       *[other] { $count } boxes
    }.
why_must_open = After { $move } you must play again, and so open the next chain yourself.
why_total = Playing the ending out, the robot counts { $high ->
        [one] one box
       *[other] { $high } boxes
    } for you with { $better }, against { $low } with { $worse }.
