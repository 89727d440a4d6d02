not_a_bot = Bots do not play: choose a member.

## Bans

too_many_bans = A server has { $most } bans at most: lift one with `/admin unban`, or ban this member from the server itself.
bans_self = You cannot ban yourself. To keep from the casino, use `/jetons exclude`.
usual_durations = 1 hour, 1 day, 3 days, 1 week, 1 month, for good
not_a_duration = “{ $typed }” is not a length of time. Give a number and its unit, such as `2 h`, `3 days` or `1 week`, or `for good`.
minutes_or_months = “{ $typed }” could be minutes or months: write `min` or `months`.
duration_range = A ban lasts from 1 minute to { $years } years, or `for good`.
until = until <t:{ $until }:f>
for_good = for good
banned = ⛔ **{ $who }** is banned from my games on this server { $term }. Their jetons and ratings are kept.
plays_on = They may finish { $begun }, so that nobody loses a stake.
    -# Stopping it now closes those tables with no winner and returns what is on them. A tournament goes on without them, and pays their fee back at its end.
tables = { $count ->
        [one] one game
       *[other] { $count } games
    }
events = { $count ->
        [one] one tournament
       *[other] { $count } tournaments
    }
expelled = **{ $who }** no longer has a game or a tournament on this server.
unbanned = **{ $who }** can play on this server again.
not_banned = { $who } is not banned here.
bans = ### Bans in force
nobody_banned = Nobody is banned.

## Resets

one_wallet = A member has one wallet for all games: leave out `game`.
ask_wallet = Put the wallet of **{ $who }** back to { $amount }, take their titles away, and take them out of the rankings by jetons? This cannot be undone.
ask_rating = Erase the rating of **{ $who }** ({ $game }), and their trophies at that game? Their rivals keep theirs. This cannot be undone.
ask_ratings = Erase **every** rating of **{ $who }**, their ranked wins and their trophies? Their rivals keep theirs. This cannot be undone.
wallet_reset = **{ $who }** starts again with { $amount }.
rating_reset = Done: **{ $who }** starts again as a newcomer.
no_rating = { $who } has no rating { $any ->
        [yes] on this server
       *[no] at that game
    }.
jetons_in_play = { $who } has jetons in play at a table or in a tournament, which would come back after the reset. Wait for the end, or first close the table (`/admin end`) or call off the tournament.

## Organisers

organisers = Members of { $role } may now manage any lobby, and open, start or call off any tournament.
no_organisers = There is no longer a role of organisers.
not_everyone = That would let everyone manage everyone's tables: choose a role.
no_role = none

## The record

record = ### Moderation record
record_of = ### Moderation record: <@{ $id }>
nothing = Nothing is recorded.
reason = > { $reason }
deed = Acts
    .ban = ⛔ Banned **{ $who }** { $term }
    .unban = ✅ Lifted the ban on **{ $who }**
    .disqualify = 🏆 Took **{ $who }** out of { $event }
    .rating = 📉 Reset a rating of **{ $who }** ({ $game })
    .ratings = 📉 Reset every rating of **{ $who }**
    .wallet = 🪙 Reset the wallet of **{ $who }**, from { $had } to { $amount }
    .grant = 🪙 Changed the wallet of **{ $who }**: { SIGNED($change) }
    .close = 🚪 Closed a table ({ $game }) { $channel }
    .amend = 🎲 Changed the lobby of **{ $who }** ({ $game })
    .start = 🎲 Started the table of **{ $who }** ({ $game })
    .unseat = 🎲 Freed the seat of **{ $who }** ({ $game })
    .begin = 🏆 Started { $event }
    .call_off = 🏆 Called off { $event }
    .organisers = ⚙️ Role of organisers: { $role }
    .title = 🎖️ Put the title **{ $title }** on sale, for { $price } 🪙
    .untitle = 🎖️ Withdrew the title **{ $title }** (buyers paid back: { $buyers })
    .settings = ⚙️ { $change }
button = Buttons
    .expel = Stop their games now
    .reset = Reset
    .bans = Bans in force
tournament = a tournament ({ $game })
evening = a game night
how = -# `/admin ban` keeps a member out, `/admin end` closes a table, `/admin reset` undoes doubtful gains.
lift = Lift a ban…
