name = Game of the Goose
aliases = goose, goose game, oie, jeu de l'oie
pitch = Two dice and a spiral of 63 squares: the geese carry you on, while the well and the prison lie in wait.
rules =
    **Aim.** Be the first to reach the goose's garden, square 63. There is nothing to decide: throw two dice and move on by their total.{ $lancer ->
        [auto] {" "}Throw once: the table then throws for everyone, to the end of the race.
       *[manuel] {""}
    }

    **The squares**
    - **The geese** (9, 18, 27, 36, 45, 54): move as far again.
    - **The bridge** (6) leads to 12.
    - **The inn** (19) costs you two turns.
    - **The well** (31) and **the prison** (52): stay there until someone comes to take your place.
    - **The maze** (42) leads back to 30.
    - **The skull** (58) sends you back to the start.

    **From the start**, 6 and 3 lead straight to 26, and 5 and 4 to 53.

    **A square that is taken.** Whoever stood there gives it up and goes to the one you came from, free of any penalty.{ $players ->
        [2] {" "}If the well and the prison hold you both, whoever has waited longer moves on.
       *[other] {""}
    }

    **The finish.** { $arrivee ->
        [libre] Reaching or passing 63 is enough.
       *[exacte] You must land exactly on 63: spare points are counted backwards, and a goose met on the way back sends you further back.
    } The others rank by their squares.
how_to_type = Type `roll` to throw the dice.
score = { $score ->
        [0] at the start
       *[other] square { $score }
    }

option_lancer = Throwing the dice
    .value = { $value ->
        [auto] the race runs by itself
       *[manuel] each player throws in turn
    }
option_arrivee = Finish
    .value = { $value ->
        [libre] free, 63 may be passed
       *[exacte] exact, or you bounce back
    }

## Controls

ask = Throw the dice.
ask_near = Throw the dice: { $exact ->
        [yes] a total of exactly { $to_go }
       *[no] a total of { $to_go } or more
    } wins.
throw_button = 🎲 Throw the dice
pass_button = Miss my turn

## Narration

throws = { $who } throws { $high } and { $low }: { $route }.
stop = { $place ->
        [oie] goose ({ $square })
        [pont] bridge ({ $square })
        [hotel] inn ({ $square })
        [puits] well ({ $square })
        [labyrinthe] maze ({ $square })
        [prison] prison ({ $square })
        [mort] skull ({ $square })
        [jardin] garden ({ $square })
        [rebond] bounce at { $square }
        [des] straight to { $square }
       *[plain] { $square ->
            [0] start
           *[other] { $square }
        }
    }
gets_stuck = { $place ->
        [hotel] { $who } lingers at the inn and will miss two turns.
        [puits] { $who } falls into the well, until someone takes their place.
       *[prison] { $who } goes to prison, until someone takes their place.
    }
waits = { $place ->
        [hotel] { $who } misses a turn at the inn.
        [puits] { $who } waits at the bottom of the well.
       *[prison] { $who } waits in prison.
    }
gives_way = { $who } { $place ->
        [hotel] leaves the inn
        [puits] climbs out of the well
        [prison] is let out of prison
       *[no] gives up the square
    } and goes { $square ->
        [0] back to the start
       *[other] to { $square }
    }.
let_out = Nobody can move, so { $who }, who has waited longer, is set free.
arrived = { $who } enters the goose's garden!
too_long = Nobody has finished in { $throws } throws: whoever is furthest on wins.

## Refusals

stuck = Your piece is held on its square: you do not throw this turn.
no_passing = You cannot choose to miss a turn: throw the dice.

## Text form and picture

pion_line = { $who }: { $square ->
        [0] at the start
       *[other] square { $square }
    }{ $stuck ->
        [hotel] , at the inn for { $rest ->
            [one] one more turn
           *[other] { $rest } more turns
        }
        [puits] , in the well
        [prison] , in prison
       *[no] {""}
    }.
board_line = Bridge on 6, inn on 19, well on 31, maze on 42, prison on 52, skull on 58, finish on 63; a goose on every ninth square.
start = Start
