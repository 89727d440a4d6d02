title = 📥 **Your tables** · { $waiting ->
        [0] none is waiting for you
        [one] 1 of { $count } is waiting for you
       *[other] { $waiting } of { $count } are waiting for you
    }
nothing_waiting = ✅ No game is waiting for you just now.
holiday = 🏖️ { $who } is on holiday until <t:{ $until }:d>
is_nudged = 👋 nudged
nudged = 👋 { $who } will get one reminder, unless they play first. It waits for the end of any quiet hours, and never comes right after the first call.
sent = 📥 Your tables, from every server, are in our DM: you can play them all there.
dms_closed = I cannot send you a DM. Allow DMs from this server's members, or play here with the Play button.
open = Open a game…
nudge = 👋 Nudge, once a turn…
button = Buttons
    .by_dm = 📥 In my DM
    .go = Open the DM
