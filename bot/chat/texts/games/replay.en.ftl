list = 🎞️ **{ $here ->
        [yes] This channel's finished games
       *[no] Your finished games
    }**
how = Choose one to go through it move by move, or to make a GIF of it.
none = None yet. `/play` opens a table.
choose = The game to replay
step = { $step ->
        [0] at the start, { $last } { $last ->
            [one] step
           *[other] steps
        } to see
       *[other] step { $step } of { $last }
    }
viewpoint = The point of view
spectator = 👁️ As a spectator
seat = 👁️ In { $who }'s seat
film = 🎬 { $game }: { $players }
button = Buttons
    .back = ◀ Back
    .forward = Next ▶
    .first = Start
    .rewind = −10
    .skip = +10
    .last = End
    .gif = 🎬 GIF
    .others = Other games
    .mine = My games
    .here = This channel's
