name = Five in a Row
aliases = five crosses, cinq croix
pitch = Noughts and crosses, grown up: line up five of your marks, and stand in your opponent's way.
rules =
    **Aim.** { $but ->
        [premier] Line up five of your marks before your opponent does.
       *[total] Make more lines of five than your opponent.
    }

    **A turn.** Crosses start and noughts reply. Each puts a mark on a free intersection of the { $taille } by { $taille } grid: pick the column, then the point. Nobody may pass.

    **A line** is five of your marks in a row, across, down or diagonally. { $but ->
        [premier] The first one wins the game, even if it is longer than five.
       *[total] It is struck through and scores a point, and the game goes on. Two lines may cross{ $taille ->
            [8] {""}
           *[other] , or follow on by sharing an end
        }: five to eight marks in a row make one line{ $taille ->
            [8] {""}
            [15] , nine make two, thirteen make three
           *[other] , nine make two
        }.
    }

    **The end.** { $but ->
        [premier] If there is no room left for any line, the game is drawn.
       *[total] Play stops as soon as one player cannot catch up, or no more lines can be made. Equal scores are a draw.
    }
how_to_type = Type the column and number of a free point: `e5`.
score = { $score ->
        [one] { $score } line
       *[other] { $score } lines
    }

option_taille = Grid
    .value = { $value } × { $value } points
option_but = To win
    .value = { $value ->
        [premier] make the first line
       *[total] make the most lines
    }

## Controls

ask_point = { $step ->
        [column] Where will you play? Pick the column.
        [row] Column { $column }: pick the point.
       *[cell] Pick a free point.
    }
goal = { $first ->
        [yes] The first line of five wins.
       *[no] Each line of five scores a point.
    }

## Narration

marks = { $who } puts { $side ->
        [0] a cross
       *[1] a nought
    } on { $point }{ $lines ->
        [0] .
        [one] {" "}and makes a line!
       *[other] {" "}and makes { $lines } lines at once!
    }
first_line = { $who } has made the first line of five.
no_room = There is no room left for any line.
out_of_reach = { $who } has too little room left to catch up.

## Refusals

off_grid = { $point } is off the grid, which runs from a1 to { $last }.
taken = The point { $point } is already taken.

## Text form

grid_line = Grid from a1, at the top left, to { $last }.
marks_line = { $who }'s { $side ->
        [0] crosses
       *[1] noughts
    }: { $points }.
none = none yet
lines_line = { $count ->
        [one] { $count } line: { $lines }.
       *[other] { $count } lines: { $lines }.
    }

## Reasons

why_cuts = { $move } cuts the line from { $start } to { $end }, where your opponent already has { COUNT($count, "mark") }.
why_builds = { $move } gives you { $count } of the five points from { $start } to { $end }, with nothing in your way.
why_room = { $move } lies on { COUNT($count, "line") } that you can still make.
