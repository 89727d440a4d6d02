title = 🔎 **{ $game }** · review
waiting = ⏳ Other reviews come first. Yours will start by itself.
working = { $bar } { $percent }%
    -# I am going over each decision.
stopped = This review could not be finished. You can ask for it again.
interrupted = I am restarting: ask again in a moment.
clean = ✅ **A clean game.** I found no clear mistake in { $count ->
        [one] the one decision
       *[other] the { $count } decisions
    } that I judged.
unjudged = I have no sure measure of the decisions made here, so I do not judge them.
no_decision = There was no decision to make from this seat.
partial = -# Decisions that I could measure: { $judged } of { $count }.
moment = **{ $count ->
        [one] The turning point
       *[other] Turning point { $number } of { $count }
    }** · step { $step }
played = ❌ Played: **{ $move }**
better = ✅ Better: **{ $move }**
practice = second try, not counted
button = Buttons
    .review = 🔎 Review
    .back = ◀ Previous
    .next = Next ▶
    .retry = Try again from here
    .once_more = Try once more
