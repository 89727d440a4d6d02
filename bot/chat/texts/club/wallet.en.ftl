balance = 🪙 You have **{ $amount }** on this server.
    -# Jetons are virtual: they cannot be bought or cashed.
claimed = 🪙 Here are today's { $received }. You have **{ $amount }**.
gave = 🪙 { $giver } gives **{ $amount }** to { $receiver }.
not_to_a_bot = Bots have no wallet: choose a member.
history = 🪙 **Your wallet: { $amount }**
line = <t:{ $at }:d> **{ SIGNED($amount) }** { $what }
someone = a former member
reason = Reasons
    .start = starting jetons
    .daily = daily jetons
    .grant = a moderator's decision
    .erasure = erasure of your data
    .title = { $gain ->
        [yes] a withdrawn title, paid back
       *[no] a title
    }
    .gift = { $gain ->
        [yes] gift from { $other }
       *[no] gift to { $other }
    }
    .tournament = { $gain ->
        [yes] from a tournament ({ $game })
       *[no] paid into a tournament ({ $game })
    }
    .table = { $gain ->
        [yes] taken from the table ({ $game })
       *[no] put on the table ({ $game })
    }
exclude_ask = The casino will be closed to you for **{ $days ->
        [one] 1 day
       *[other] { $days } days
    }**, on every server, and you will leave its tables with your jetons, except for a game already begun between players. Nobody can cut that short, not even you.
button = Buttons
    .daily = Take today's jetons
    .history = History
    .newer = ◀ Newer
    .older = Older ▶
    .exclude = Close the casino to me
