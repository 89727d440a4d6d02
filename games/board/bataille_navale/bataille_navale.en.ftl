name = Battleships
aliases = battleship, sea battle, bataille navale
pitch = Hide your fleet, then hunt down the other one, square by square. Hit… and sunk!
rules =
    **Aim.** Sink every enemy ship before you lose your own.

    **The fleet.** { $flotte ->
        [moderne] On a grid from A1 to J10, each player hides five ships, of 5, 4, 3, 3 and 2 squares.
        [livret] On a grid from A1 to H9 whose four corners are not used, each player hides nine ships of one square.
       *[normale] On a grid from A1 to H9 whose four corners are not used, each player hides two carriers (3 squares), three battleships (2 squares) and four submarines (1 square).
    } { $flotte ->
        [livret] Two ships never
       *[other] None lies diagonally, and two ships never
    } touch, even at a corner.

    **Placing.** You are offered a random fleet in private. Keep it, ask for another (up to 20 times) or write your own. After that, nothing moves.

    **A turn.** { $salve ->
        [1] You fire once
       *[other] You fire { $salve } times
    }: pick a column, then a square. { $rejouer ->
        [oui] A shot that strikes a ship is free: you fire one more.
       *[non] Striking a ship earns no extra shot.
    }
    - **Miss** (a ring): the shot falls in the water.
    { $flotte ->
        [livret] - **Sunk**: a ship was there.
       *[other] - **Hit** (a cross): the ship still has undamaged squares.
            - **Sunk**: all its squares are hit.
    } It appears, and the water around it is dotted for you.
how_to_type = To fire, type a square: `G4`. To place: `accept`, `another`, or all your ships, each by its two ends: `B1-D1 A3-B3 A5`…
score = { $score ->
        [one] { $score } ship sunk
       *[other] { $score } ships sunk
    }

option_flotte = Fleet
    .value = { $value ->
        [livret] nine ships of one square
        [moderne] five ships of 2 to 5 squares, on a 10 × 10 grid
       *[normale] nine ships of 1 to 3 squares
    }
option_salve = Shots a turn
    .value = { $value }
option_rejouer = A hit
    .value = { $value ->
        [oui] earns another shot
       *[non] earns no extra shot
    }

ship = a ship
kind = { $length ->
        [1] a submarine
        [2] a battleship
       *[3] a carrier
    }
modern_kind = { $length ->
        [2] the destroyer
        [4] the cruiser
        [5] the carrier
       *[3] a ship of 3 squares
    }
group = { $count } of { $length ->
        [one] { $length } square
       *[other] { $length } squares
    }
groups = { $count ->
        [0] no ships
        [one] { $count } ship ({ $groups })
       *[other] { $count } ships ({ $groups })
    }

## Controls

ask_fleet = Here is your fleet, which nobody else can see. Are you happy with it?
accept_button = Keep this fleet
redraw_button = Another fleet ({ $left })
place_button = Place my own
place_field = Each ship by its two ends: B1-D1 A5
ask_ahead = You can line up { $most } shots ahead, in secret. They stop at the first hit.
ask_shot = { $step ->
        [column] Where will you fire? Pick the column.
        [row] Column { $column }: pick the square, and fire!
       *[cell] Pick the square, and fire!
    }
shots_left = { $count ->
        [one] Last shot of the salvo.
       *[other] { $count } shots left in this salvo.
    }{ $free ->
        [yes] {" "}A hit does not use one up.
       *[no] {""}
    }

## Narration

begins = Both players place their fleets in secret.
redraws = You are offered another fleet.
is_ready = { $who } is ready for battle.
misses = { $who } fires at { $cell }: a miss.
hits = { $who } fires at { $cell }: **a hit!**
sinks = { $who } fires at { $cell }: **sunk!** It was { $ship }.
fleet_sunk = { $who }'s whole fleet is sunk.

## Refusals

place_first = Nobody fires until both fleets are placed. Keep the one on offer, or write all your ships at once.
fleet_is_final = The fleets can no longer move. To fire, give a single square.
no_more_redraws = You have already changed fleets { $most } times: keep this one or place your own.
corner = { $cell } is a corner: no ship can lie there.
off_grid = { $cell } is off the grid, which runs from A1 to { $last }.
ships_lie_straight = { $ship } lies diagonally: a ship follows a row or a column.
wrong_ships = The fleet needs { $wanted }, and you gave { $given }.
ships_touch = { $one } and { $other } touch: leave a square between two ships, diagonally too.
already_shot = You have already fired at { $cell }.
known_water = { $cell } is next to a sunken ship: there is only water there.

## Text form and picture

grid_line = Grid from A1 to { $last }{ $whole ->
        [yes] .
       *[no] , without the four corners.
    }
fleet_line = { $who }'s fleet: { $ships }.
chart_line = { $who }'s shots. Still to sink: { $afloat }.
wounds_line = Hit: { $cells }.
sunk_line = Sunk: { $cells }.
water_line = Water: { $cells }.
shots_title = { $who }'s shots
own_shots_title = Your shots
tally_title = To sink
own_title = Your fleet
placing_title = Placing in secret
ready = fleet placed
not_ready = placing…

## Reasons

why_random_fleet = A fleet placed at random has no habit of yours for the other side to guess.
why_finish = The ship that you hit at { $hit } is still afloat, and { $cell } { $lined ->
        [yes] carries on its line.
       *[no] is right beside it.
    }
why_clears = Only ships of one square are left{ $count ->
        [0] , and one may be at { $cell }.
       *[other] : sinking one at { $cell } would also rule out { COUNT($count, "square") }.
    }
why_most_ways = The ships afloat can lie on { $cell } in { COUNT($count, "way") }: no square has more.
why_water = Your earlier shots showed that no ship could lie on { $cell }.
why_wounded = { $cell } was a shot in the dark, with a damaged ship to finish off.
why_few_ways = The ships that you were after could lie on { $cell } in only { COUNT($count, "way") }.
