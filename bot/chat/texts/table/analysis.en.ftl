title = 🔍 **{ $game }** · analysis board, for your eyes only
mine = **Your side.**
theirs = **{ $who }'s side.**
would_end = 🏁 The game would end here. { $reason }
on_turn = -# It is your turn in the real game. Try moves for both sides: only the Play button plays one.
how = -# Play a move for { $who }, then your answer, and save the line: if { $who } plays that move, I answer for you.
may_save = -# Save this line, and if the game follows it I play your moves, shown in bold.
is_saved = -# ✅ Saved: if the game follows this line, I play your moves, shown in bold.
overrules = -# ⚠️ Saving this replaces { $count ->
        [one] a line of yours that answers
       *[other] { $count } lines of yours that answer
    } otherwise.
played = ✅ You played **{ $moves }**.
outdated = The position has changed since that button, so it did nothing. Here is where things stand.

list = 🔀 **{ $game }** · { $count ->
        [0] your conditional moves
        [one] your conditional line, with your moves in bold
       *[other] your { $count } conditional lines, with your moves in bold
    }
none = You have none.
limits = -# Up to { $lines } lines of { $moves } moves, both sides counted. They are secret. A line goes when the game leaves it, and all go at a takeback.
not_removed = Nothing was removed: the game has moved on, or that line had gone. Here is what is left.

duels_only = Only games for two with no chance and no secret have an analysis board.
too_deep = A line holds { $most } moves at most, both sides counted.
too_many = You already have { $most } conditional lines at this table: remove one to save another.

menu = Menus
    .recall = See a line on the board…
    .forget = Remove a line…

button = Buttons
    .try_back = ◀️ Undo
    .try_anew = ⏮️ Reset
    .try_save = 💾 Save the line
    .play = Play { $moves }{ $more ->
        [yes] , and save the rest
       *[no] {""}
    }
    .lines = 🔀 My lines ({ $count })
    .new_line = 🔍 New line
    .forget_all = Remove all
    .game = 🎯 Real game
