today = ### 🧩 Today's puzzles
    The same start for the whole server, one attempt, no hints. The best score wins, then the shortest time. They close { $when }.
yesterday = ### 🧩 Yesterday's puzzles
game = **{ $game }** · { $tried ->
        [0] no attempts
        [one] 1 attempt
       *[other] { $tried } attempts
    }{ $solved ->
        [0] { "" }
       *[other] , { $solved } solved
    }
feat = { $who } · { $score } · { $took }
begun = -# Your attempt is under way, and the stopwatch is running.
missed = -# You did not solve it this time.
watch = Replay an attempt…
label = daily puzzle
sealed = 🔒 This puzzle's seed and games stay secret until <t:{ $until }:f>.
one_attempt = The daily puzzle is played only once. The next one comes tomorrow, with `/puzzle`.
needs_server = Each server has its own puzzles and ranking: use `/puzzle` in one of them.
leaving = If you leave, your only attempt of the day ends here.
button = Buttons
    .play = Play: { $game }
    .resume = Resume: { $game }
    .done = My attempt: { $game }
    .ranking = Today's ranking
    .today = Today
    .yesterday = Yesterday
