month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
season = { $month } season
event = { $kind ->
        [evening] Game night
        [league] { $game } league
       *[other] { $game } tournament
    }, { $month }
won = { $medal } { $contest } ({ $place } of { $among })

## A month's end

champion = 👑 **The { $month } season is over.** { $count ->
        [one] Its champion is { $who }!
       *[other] Its joint champions are { $who }!
    }
by_wins = The month's rated wins
more = …and { $count } more.
anew = -# A new season has begun, with everyone at zero.

## The roll of honour

roll = ### Roll of honour
line = { $mark } **{ $who }**
    -# { $contest }
others = { $count } more
nobody = Nobody yet. Whoever has the most rated wins at the end of a month is its champion. The winners of tournaments and game nights are listed too.
shelf = Trophies
button = Buttons
    .roll = Roll of honour
    .month = Current season
