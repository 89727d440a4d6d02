## The board

title = Tournament · { $game }
league_title = League · { $game } · season { $season }
at = 🗓️ **<t:{ $at }:F>**, <t:{ $at }:R>
swiss = 🔁 { $rounds ->
        [0] Several rounds
        [one] One round
       *[other] { $rounds } rounds
    }, each against players with about your score. Nobody is knocked out.
league = 🪜 Everyone meets everyone, in divisions of up to { $most }, { $first ->
        [yes] drawn by lot. The best go up next season, and the last go down.
       *[no] which follow from last season. Newcomers start at the bottom.
    }
shape = Shapes
    .fixed = 🤝 In pairs: both of you sign up, then choose each other. Those left alone are paired by lot.
    .drawn = 🤝 Partners are drawn anew at each round.
    .tables = 👥 Tables of { $seats }, with points by place.
fee = 🎟️ Entry: { $amount }, given back at the end if you never check in to a match
pool = 🪙 Prize pool: **{ $amount }**{ $divisions ->
        [yes] , split between the divisions
       *[no] { "" }
    }{ $shared ->
        [yes] , { $first }% for first place and { $second }% for second
       *[no] , for first place
    }
starts_then = -# It begins by itself at that time, if at least { $least } players have signed up.
more = and { $count } more
erased = A former member
round_of = **Round { $number } of { $rounds }**
entered = **Signed up** ({ $count } of { $most })
starts = -# It begins once full, or when its organiser starts it ({ $least } players at least). Otherwise it is called off { $when }.
playing = **{ $evening ->
        [yes] { $count ->
            [one] Table in play
           *[other] Tables in play
        }
       *[no] { $count ->
            [one] Match in play
           *[other] Matches in play
        }
    }**
yours = **{ $evening ->
        [yes] Your table
       *[no] { $count ->
            [one] Your match
           *[other] Your matches
        }
    }**
resting = 💤 Bye this round: { $who }
waiting = ⏳ { $pairs ->
        [yes] Waiting for a partner or for the next round:
       *[no] Joining at the next round:
    }
late_entry = -# You can still sign up, and play from the next round.
many = { $n } equals
unearned = -# No game was played for it, so the organiser gets their prize back.
division = Division { $number }
stalled = ⚠️ I cannot open a match's thread, and will keep trying. A moderator can check that I may create public threads and read message history here.
won = 🏆 **{ $who } { $count ->
        [one] wins
       *[other] win
    } { $league ->
        [yes] the league
       *[no] the tournament
    }!**
cancelled = The tournament is called off.{ $pool ->
        [yes] { " " }Everyone gets back the jetons that they put in.
       *[no] { "" }
    }
round = Round { $number }
stage = { $left ->
        [1] Final
        [2] Semi-final
        [3] Quarter-final
        [4] Round of 16
        [5] Round of 32
        [6] Round of 64
       *[other] Round of 128
    }
column = { $left ->
        [1] Final
        [2] Semi-finals
        [3] Quarter-finals
        [4] Round of 16
        [5] Round of 32
        [6] Round of 64
       *[other] Round of 128
    }
bye = bye
gave_up = forfeit
by_lot = by lot
score_columns = W D L
points_column = Pts
round_column = R{ $number }
buchholz_column = Bu.
swiss_points = A win: { $win } points · Bu.: opponents' points, for ties
points = Win: { COUNT($win, "point") } · Draw: { $draw } point · Loss: 0
standing = { $place }. { $who }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
listed = **{ $number } · { $title }** in <#{ $channel }> · { $begun ->
        [yes] under way
       *[no] sign-up is open
    }
none = No tournament or game night is running on this server.
which = ### A tournament of which game?
    Sign-up opens at once, in this channel.
    -# To choose its format, time or prize, use `/tournament`.

## A match

match = { $round }: { $first } v { $second }
table = { $round }: { $who }
call = { $evening ->
        [yes] 🎲
       *[no] ⚔️
    } **{ $title }** · { $match }
match_title = ### { $game }: { $evening ->
        [yes] your table
       *[no] your tournament match
    }
awaited = - ⏳ <@{ $id }>
here = - ✅ { $who }
check_in = The game begins when everyone has tapped **I'm here**. Check-in closes { $when }: { $evening ->
        [yes] a robot then takes the seat of anyone missing.
       *[no] anyone missing then loses this match.
    }
walkover = 🏳️ Not everyone came: whoever is missing loses by forfeit.
you = { $pairs ->
        [yes] you or your partner
       *[no] you
    }
notice = Notices
    .reminder = ⏰ **{ $title }**: your table is waiting for you. Tap **I'm here** before check-in closes.
    .missed = 🏳️ **{ $title }**: { $you } missed the check-in, and score nothing for this game. You are still in, unless you miss the next one too.
    .knocked_out = 🏳️ **{ $title }**: { $you } missed the check-in, and lose this match.
    .withdrawn = 🏳️ **{ $title }**: { $you } missed two check-ins in a row, so I have withdrawn you.{ $evening ->
            [yes] { " " }You can join again.
           *[no] { "" }
        }
    .deserted = 🏳️ **{ $title }**: your partner is no longer playing, so your pair is withdrawn.
    .partner = 🤝 **{ $title }**: { $who } would like to be your partner.
    .host = 🎲 The round is over. Call the next one when everyone is ready.
match_closed = This game was closed before it began.

button = Buttons
    .enter = { $evening ->
        [yes] Join
       *[no] { $fee ->
            [0] Sign up
           *[other] Sign up ({ $fee } 🪙)
        }
    }
    .leave = { $evening ->
            [yes] Leave
           *[no] Drop out
        }
    .begin = { $evening ->
            [yes] Start the night
           *[no] Start the tournament
        }
    .cancel = Call it off
    .forfeit = { $evening ->
            [yes] Leave the night
           *[no] Forfeit
        }
    .keep = Change nothing
    .here = I'm here
    .bracket = { $evening ->
            [yes] 🎲 See the scores
           *[no] 🏆 See the tournament
        }
    .mine = { $evening ->
            [yes] Scores
           *[no] My standing
        }
    .season = Open the next season
    .pair_up = Accept
    .open_evening = Open a game night
    .open_tournament = Open a tournament
yes = Yes
    .forfeit = Forfeit
    .cancel = Call it off

## Answers

opened = Sign-up is open. To play as well, tap **Sign up**.
welcome_late = You are signed up{ $paid ->
        [yes] , for { $fee }
       *[no] { "" }
    }, and play from the next round.
find_partner = 🤝 { $any ->
        [yes] Choose your partner, who then has to accept.
       *[no] Your partner signs up next and chooses you: I will then ask you to accept.
    }
asked = 🤝 I have asked **{ $who }**. You are a pair once they accept.
partner_by_lot = -# With no partner at the start, you get one by lot. Tap **Sign up** again to see who is free.
partner_menu = Choose my partner
asks_you = would like to play with you
paired = 🤝 You play with **{ $who }**. I will call you both to a thread for each match.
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
ask_forfeit = To forfeit is to leave the tournament{ $pairs ->
        [yes] , with your partner,
       *[no] { "" }
    } and lose every match that you have left.{ $pool ->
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
needs_server = Tournaments and game nights are held on a server: use this command in one of its channels.
needs_channel = Each table gets a thread: use this command in a text channel, outside any thread.
not_offered = **{ $game }** { $why ->
        [casino] is a casino game, where nobody plays for a place.
        [duplicate] is played alone. To compete at it on the same deal, use `/duplicate`.
       *[alone] is played alone and leaves nothing to decide, so on one deal everyone would score the same.
    }
as_duplicate = **{ $game }** is played alone, so its tournament is a **duplicate**: everyone gets the same deal, plays it when they like within { $days } days, and is ranked. It has no fee or prize.
open_duplicate = Open it in this channel
seats_range = A tournament's table takes at least two players.
no_partners = **{ $game }** is not played in such teams with these options: leave out `partners`.
needs_swiss = That format sets one player, or one fixed pair, against another. For larger tables or drawn partners, choose the Swiss format.
rounds_range = `rounds` is for the Swiss format, and goes from 1 to { $most }.
size_range = This tournament takes { $least } to { $most } { $pairs ->
        [yes] pairs
       *[no] players
    }.
not_a_time = I cannot read “{ $typed }” as a time. Try `8pm`, `tomorrow 20:30`, `friday 9pm` or `in 2 hours`.
time_or_delay = Is “{ $typed }” a time of day or a delay? Write `2am` or `in 2 hours`, for instance.
am_or_pm = Is “{ $typed }” in the morning or the evening? Add `am` or `pm`.
time_range = “{ $typed }” is past, is no date, or is more than { $days } days away.
amount_range = The fee and the prize go from 0 to { COUNT($most, "jeton") }.
server_full = This server already has { $most } tournaments or game nights running: one must end first.
too_many = You already run { $most } tournaments or game nights on this server: one must end first.
already_entered = You are already signed up.
no_return = You have been withdrawn from this tournament, and cannot come back to it.
full = Every place is taken.
has_partner = You already have a partner. To change, drop out before the start and sign up again.
partner_taken = That player is not free to be your partner.
season_opened = The next season has already been opened.
not_entered = You are not signed up.
nothing_left = You have no game left to play here.
too_few = It takes at least { $least } players, and sign-up stands at { $count }.
begun = This tournament has already begun.
finished = This tournament is over.
organiser_only = That is for its organiser, or a moderator, to decide.
managers_only = Once a tournament has begun, calling it off takes the Manage Server permission, or one of the server's organisers who has not entered it.
no_rematch = A tournament match has no rematch. Open another game with `/play`.
delayed = ⏳ Discord is not letting me open a match's thread just now. I will try again by myself, and its clock starts only once it is open.
