## Rankings

every_game = All games
measure = Measures
    .rating = The highest ratings
    .points = Rating points won { $period ->
        [week] this week
       *[month] this month
    }
    .wins = Rated wins { $period ->
        [week] this week
        [month] this month
       *[all] of all time
    }
    .jetons = Jetons won at play { $period ->
        [week] this week
        [month] this month
       *[all] since the start
    }
season_rule = -# Whoever leads when the month ends is the season's champion.
games = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
value = Values
    .rating = **{ $plain }** · { games }
    .points = **{ SIGNED($value) }** in { games }
    .wins = **{ $value }** { $value ->
        [one] win
       *[other] wins
    } in { games }
    .jetons = **{ SIGNED($value) }** 🪙
with_surplus = { $value } (not counting { $surplus } from one rival)
surplus_rule = -# Beating the same member again and again takes nobody higher. Beat others, and the rest will count.
figure = Figures
    .rating = { $plain }
    .points = { SIGNED($value) }
    .wins = { $value }
    .jetons = { SIGNED($value) }
nobody = Nobody yet. { $jetons ->
        [yes] Jetons count at the casino, and when a game for a stake ends.
       *[no] Challenge a member with `/play`: games against robots do not count.
    }
my_place = -# Your place: { $place } of { $count }.
unplaced = -# You are not in this ranking yet.
unnamed = A member
no_ranking_in_dm = Each server has its own rankings: ask for them in one of its channels.
never_rated = **{ $game }** has no ranking: { $alone ->
        [yes] it is played alone. Your games are in `/profile`.
       *[no] luck alone decides it. `/ranking` with no game shows the overall one.
    }

## Profiles

played = { games }, { $wins ->
        [0] no wins
        [one] 1 win
       *[other] { $wins } wins
    }
career = 👤 **{ $who }** · { played }
at_game = • { $game }: { $record }
rated = rating { $rating }
net = Net jetons: { SIGNED($net) }
best = Best at { $game }: { $score }
rival = Against { $who }: { $score }
meetings = won { $wins }, drawn { $draws }, lost { $losses }
card = Card
    .games = { $count ->
        [one] game
       *[other] games
    }
    .wins = { $count ->
        [one] win
       *[other] wins
    }
    .jetons = net jetons
    .curve = Rating · { $game }
    .no_curve = { $game }: no rated games
    .unrated = No rated games
    .bests = Best scores
    .rivals = Head-to-head (W–D–L)
    .none = Nothing yet
choose_game = The game to show
no_career = **{ $who }** has not finished a game { $dm ->
        [yes] in private with me
       *[no] on this server
    } yet. `/play` opens a table.
never_played = This profile has no finished game of **{ $game }** yet.
bots_have_no_profile = Bots have no profile: choose a member.
only_mine_in_dm = Here you only see your own profile. Ask for another member's on their server.

## Sharing

shared_by = -# Shared by { $who }
may_not_share = You may not write here, so I cannot share anything here for you.
button = Buttons
    .share = Show everyone
    .contest = { $jetons ->
        [yes] Jetons
       *[no] Overall
    }
