today = ### 🧩 Today's challenges
    The same start for the whole server, one attempt, no hints. You see each ranking once you have played. They close { $when }.
past = ### 🧩 Challenges of { $day }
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
label = daily challenge
needs_server = Each server has its own challenges and rankings: use `/puzzle` in one of them.
button = Buttons
    .play = Play: { $game }
    .resume = Resume: { $game }
    .done = Ranking: { $game }
    .today = Today's challenges
    .yesterday = Yesterday
