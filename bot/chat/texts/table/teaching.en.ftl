terms = 🎓 teaching table: no rating or stake, with hints and takebacks
switch = { $on ->
        [yes] Teaching: on
       *[no] Teaching: off
    }
show = 👁️ Show my hand
hide = Hide my hand
peek = 👁️ { $who }'s hand
shown = -# 👁️ { $count ->
        [one] { $who } is showing their hand
       *[other] { $who } are showing their hands
    } to the table.
pictured = -# 👁️ The picture shows { $who }'s hand.
as_seen_by = 👁️ **What { $who } sees**
not_shown = That hand is no longer on show.
only_here = Hands can be shown only at a teaching table.
no_stake = A teaching table is played for no stake.
