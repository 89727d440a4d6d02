shelf =
    ### Which game would you like to learn?
    A guided first game, in private, in five minutes or less.{ $learnt ->
        [0] {""}
       *[other] {" "}✅ { $learnt } of { $count }.
    }
facts = { $players } · { $nature }
offer = 🎓 **{ $game }**: is this your first game? The lesson takes five minutes at most.{ $timed ->
        [yes] {" "}The clock is running: ask for a pause first, under More.
       *[no] {""}
    }
later = -# A little later…
illegal = ⛔ { $why }
wrong = 🤔 **{ $move }**? { $why } Try again.
fine = 👍 **{ $move }** was fine too. The lesson follows another move:
learnt = -# ✅ Lesson finished.{ $hint ->
        [move] {" "}In a game with no rating or stake, Hint tells you what to play, and why.
        [odds] {" "}In a game, Hint gives a bet's odds and cost.
       *[none] {""}
    }
profile = 🎓 { $count ->
        [one] Lesson
       *[other] { $count } lessons
    } learnt: { $games }
button = Buttons
    .learn = 🎓 Learn
    .back = ◀️ Back
    .next = Next ▶️
    .show = Show me ▶️
    .play = Play for real
    .short = Play a short game · { $minutes } min
    .whole = Full game · { $minutes } min
