## The board

title = Tournament · { $game }
fee = 🎟️ Entry: { $amount }, given back at the end if you never check in to a match
pool = 🪙 Prize pool: **{ $amount }**{ $shared ->
        [yes] , { $first }% for first place and { $second }% for second
       *[no] , for first place
    }
entered = **Signed up** ({ $count } of { $most })
starts = -# The tournament begins once it is full, or sooner if its organiser starts it (with at least { $least } players). Otherwise it is called off { $when }.
playing = **{ $count ->
        [one] Match in play
       *[other] Matches in play
    }**
stalled = ⚠️ I cannot open a match's thread, and will keep trying. A moderator can check that I may create public threads and read message history here.
won = 🏆 **{ $who } { $count ->
        [one] wins
       *[other] win
    } the tournament!**
cancelled = The tournament is called off.{ $pool ->
        [yes] { " " }Everyone gets back the jetons that they put in.
       *[no] { "" }
    }
round = Round { $number }
stage = { $left ->
        [1] Final
        [2] Semi-final
        [3] Quarter-final
       *[other] Round of 16
    }
column = { $left ->
        [1] Final
        [2] Semi-finals
        [3] Quarter-finals
       *[other] Round of 16
    }
bye = bye
gave_up = forfeit
by_lot = by lot
score_columns = W D L Pts
points = Win: { COUNT($win, "point") } · Draw: { $draw } point · Loss: 0
standing = { $place }. { $who }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
listed = **{ $number } · { $title }** in <#{ $channel }> · { $begun ->
        [yes] under way
       *[no] sign-up is open
    }
none = No tournament is running on this server.
how_to_open = -# To hold one, use `/tournament` and choose a game.

## A match

match = { $round }: { $first } v { $second }
call = ⚔️ **{ $title }** · { $match }
match_title = ### { $game }: your tournament match
awaited = - ⏳ <@{ $id }>
here = - ✅ { $who }
check_in = The game begins when you have both tapped **I'm here**. Check-in closes { $when }: anyone missing then forfeits the rest of the tournament.
walkover = 🏳️ This match ends in a forfeit.
match_closed = This game was closed before it began.

button = Buttons
    .enter = { $fee ->
        [0] Sign up
       *[other] Sign up ({ $fee } 🪙)
    }
    .leave = Drop out
    .begin = Start the tournament
    .cancel = Call it off
    .forfeit = Forfeit
    .keep = Change nothing
    .here = I'm here
    .bracket = 🏆 See the tournament

## Answers

opened = Sign-up is open. To play as well, tap **Sign up**.
welcome = You are signed up{ $paid ->
        [yes] , for { $fee }
       *[no] { "" }
    }. I will call you to a thread for each match.
drawn = The draw is made: the first matches are opening.
left = You are no longer signed up{ $paid ->
        [yes] , and get back { $fee }
       *[no] { "" }
    }.
forfeited = You have forfeited.
ask_forfeit = To forfeit is to leave the tournament and lose every match that you have left.{ $pool ->
        [yes] { " " }You give up any prize, and any fee too if you have checked in to a match.
       *[no] { "" }
    }
ask_cancel = Call this tournament off? Its running games will be closed.{ $pool ->
        [yes] { " " }Everyone will get back the jetons that they put in.
       *[no] { "" }
    }

## Refusals

unknown = This tournament no longer exists.
moved_on = This match is no longer to be played.
needs_server = A tournament is held on a server: use `/tournament` in one of its channels.
needs_channel = Each match gets a thread: use `/tournament` in a text channel, outside any thread.
not_a_duel = A tournament needs a game that two can play against each other. This one (**{ $game }**) is not.
size_range = A tournament takes { $least } to { $most } players.
amount_range = The fee and the prize go from 0 to { COUNT($most, "jeton") }.
server_full = This server already has { $most } tournaments running: one must end first.
too_many = You already run { $most } tournaments on this server: one must end first.
already_entered = You are already signed up.
not_entered = You are not in this tournament.
nothing_left = You have no match left to play in this tournament.
too_few = It takes at least { $least } players, and sign-up stands at { $count }.
begun = This tournament has already begun.
finished = This tournament is over.
organiser_only = That is for this tournament's organiser, or a moderator, to decide.
managers_only = Once a tournament has begun, calling it off takes the Manage Server permission, or one of the server's organisers who has not entered it.
no_rematch = A tournament match has no rematch. Open another game with `/play`.
delayed = ⏳ Discord is not letting me open a match's thread just now. I will try again by myself, and its clock starts only once it is open.
