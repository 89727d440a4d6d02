name = Nine men's morris
aliases = marelle, morris, mills, merels, jeu du moulin
pitch = Line up three men to take one of your opponent's: quick to learn, and full of traps.
rules =
    **Aim.** Bring your opponent down to two men, or leave them without a move. Each side has nine, and White starts.

    **Place, then slide.** Take turns placing a man on an empty point. Once all are placed, slide one along a line to the next point, if it is empty.{ $saut ->
        [oui] {" "}A player left with three men may jump to any empty point.
       *[non] {""}
    }

    **Mills.** Three of your men on one straight line make a mill. Each time you close one, by placing or by sliding, you remove an enemy man{ $protection ->
        [oui] . A man in a mill is safe, unless there is no other.
       *[non] , whichever you like.
    } Two mills at once take only one man. You may open a mill and close it again on your next turn.

    **The game is drawn** when the same position comes up a third time, or after { $nulle } moves each with nothing placed or taken.
how_to_type = Type one point to place (`d6`), two to move (`d6-d7`). If you close a mill, add the man to take: `d7xb4` or `d6-d7xb4`.
score = { $score ->
        [one] { $score } man
       *[other] { $score } men
    }

option_protection = Men in a mill
    .value = { $value ->
        [oui] safe while there are others
       *[non] can be taken like any other
    }
option_saut = With three men
    .value = { $value ->
        [oui] jump anywhere
       *[non] slide as before
    }
option_nulle = Draw with no capture
    .value = after { $value } moves each

## Controls

ask_placing = { $count ->
        [one] Place your last man.
       *[other] Place a man: you have { $count } left.
    }
ask_slide = Slide a man to a neighbouring point.
ask_flight = With three men, you may jump anywhere. Which one will you move?
ask_target = Where does the man on { $point } go?
ask_victim = { $move } closes a mill! Which man do you take?
moulin_button = { $move }: mill
take_button = Take { $point }

## Narration

opens = Each time you get three men on one line, you take one of your opponent's.
places = { $who } places a man on { $move }.
moves = { $who } plays { $move }{ $forced ->
        [yes] , the only move.
       *[no] .
    }
removes = A mill! { $who } takes the man on { $point }.
placing_ends = All the men are placed: now they move.
takes_flight = { $who } is down to three men, which may now jump anywhere.
down_to_two = { $who } has only two men left.
blocked = { $who } has no move left.
repetition = The same position has come up for the third time.
quiet_moves = Each side has made { $count } moves without taking a man.
quiet_status = Unless a man is taken, a draw in { $count ->
        [one] { $count } move.
       *[other] { $count } moves.
    }

## Refusals

no_such_point = The board has no point { $point }: each point shows its name in the picture.
place_first = Nothing moves while you have men to place: give a single point.
all_placed = All your men are placed: give the starting and ending points, such as `d6-d7`.
not_your_pion = You have no man on { $point }.
point_taken = Point { $point } is occupied.
one_step = A man slides along a line to the next point, and { $target } is not next to { $origin }.
no_moulin = That move closes no mill, so it takes nothing.
protected = The man on { $point } is safe in its mill. Choose among { $points }.
must_remove = That move closes a mill: you must take an enemy man, among { $points }. For example: `{ $example }`.

## Text form and picture

side_line = { $seat ->
        [0] White
       *[1] Black
    } ({ $who }): { $count ->
        [0] no man on the board
       *[other] { $points }
    }{ $hand ->
        [0] .
       *[other] ; { $hand } still to place.
    }
free_line = Empty points: { $points }.
last_line = Last move: { $move }.
lines_line = Lines: a7-d7-g7, b6-d6-f6, c5-d5-e5, a4-b4-c4, e4-f4-g4, c3-d3-e3, b2-d2-f2, a1-d1-g1; a1-a4-a7, b2-b4-b6, c3-c4-c5, d1-d2-d3, d5-d6-d7, e3-e4-e5, f2-f4-f6, g1-g4-g7.
to_place = { $count } to place

## Reasons

a_moulin = a mill
pions = { $count ->
        [one] a man
       *[other] { $count } men
    }
why_open_point = { $move } has { $count } empty neighbours, so this man will have room to move.
why_cramps = { $move } cramps your opponent's men, which have { $count ->
        [0] no slide
        [one] only one slide
       *[other] only { $count } slides
    } left.
why_room = { $move } gives your men more room: { COUNT($count, "slide") } instead of { $before }.
