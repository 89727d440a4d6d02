today = ### ⚖️ Today's duplicates
    The same start for the whole server, each in their own time: one attempt, no hints. Play to see the standings. They close { $when }.
past = ### ⚖️ Duplicates of { $day }
game = **{ $game }** · { $players ->
        [0] nobody has played yet
        [one] 1 player
       *[other] { $players } players
    }
begun = -# Your attempt is under way{ $timed ->
        [yes] , and the stopwatch is running.
       *[no] .
    }
streak = 🔥 You have played { $days } days in a row.
streaks = 🔥 **Days in a row:** { $runs }
run = { $who } { $days }
others = Other duplicates to play…
audience = { $private ->
        [yes] For two
       *[no] For the whole server
    }
label = daily duplicate
needs_server = Each server has its own daily duplicates: use `/puzzle` in one of them.
button = Buttons
    .play = Play: { $game }
    .resume = Resume: { $game }
    .done = Standings: { $game }
    .today = Today's duplicates
    .yesterday = Yesterday
    .own = Open a duplicate
which = ### A duplicate of which game?
    I announce it in this channel, and the whole server has { $days } days to play it.
    -# To take on one person, use `/duplicate`.
