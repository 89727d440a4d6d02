needs_server = Finding players takes a server. Here, `/play` starts a game against the robots.
alone = **{ $game }** is played alone: start it with `/play { $typed }`.
gone = That table has no seat for you any more. `/find` shows those that do.
title = ### Who wants to play?
nothing = No table is waiting for players right now.
sought = 🔎 Looked for lately: { $games }. Open a table, and I will ping whoever asked.
seats = 👥 { $taken } of { $most }: { $who }
betting = 👥 { $who } · bet to sit down
across = 🌍 open to other servers{ $rated ->
        [yes] , and then unrated
       *[no] {""}
    }
hands = 📬 Your hand comes by DM
evening = **{ $title }** · <#{ $channel }> · { $taken } signed up
tournament = **{ $title }** · <#{ $channel }> · { $open ->
        [yes] { $taken } of { $most } entered
       *[no] under way
    }
duplicate = **Duplicate · { $game }** · <#{ $channel }> · closes { $when }
already_open = { $count ->
        [one] A table of **{ $game }** is already waiting for players:
       *[other] Tables of **{ $game }** are already waiting for players:
    }
seated = You have a seat at **{ $game }**, in <#{ $channel }>. I will ping you there when it is your turn.
calling = You have a seat at **{ $game }**, in <#{ $channel }>. The game starts once the others say that they are still there.
started = 🎉 Your game of **{ $game }** has started in <#{ $channel }>.
still_waiting = You already have a seat at **{ $game }**, in <#{ $channel }>.
waiting = 🔎 **{ $game }**: I am looking for players for you.
    -# If nobody comes, I will ping you when another table opens, for one more day.
card = **{ $game }**: who wants to play? <#{ $channel }>
ping = 🔔 { $who } has opened a table of **{ $game }**.
offer = <@{ $id }> **{ $game }**: { $count ->
        [one] a seat is still empty. Shall a robot take it?
       *[other] { $count } seats are still empty. Shall robots take them?
    }
called = - { $who } · still there?
roll_call = <@{ $id }> 🔔 **{ $game }**: your table is ready. Are you still there? If not, your seat is freed { $when }.
offer_unrated = -# With a robot, no rating or jetons are at stake.
offer_daily = -# At a move a day, the table waits two days, and you need not be online together.
pings = { $count ->
        [0] 🔕 I ping you for no game on this server.
       *[other] 🔔 I ping you when a table opens here for: { $games }.
    }
for_now = { $game } (ends { $when })
pings_how = -# Choose a game to add or remove it. One ping every { $hours } hours at most, and none in your quiet hours or holidays (`/settings`).
stopped = No more pings for **{ $game }**.
button = Buttons
    .pings = 🔔 Ping me
    .ping = 🔔 Ping me next time
    .stop = 🔕 Stop pinging me
    .stop_all = 🔕 Stop all
    .tables = Open tables
    .play = Play
    .own = Open my own table
    .robots = { $count ->
        [one] 🤖 Play a robot
       *[other] 🤖 Add { $count } robots
    }
    .here = I am here
    .daily = A move a day
    .seek = 🔎 Choose a game
across_note = -# Games with other servers have no rating or jetons; only names and moves cross.
which = ### At which game?
    I will seat you at a table, or open one and look for players.
