title = ### { $game }: who wants to play?
rematch = ### { $game }: the rematch
challenge = ### { $game }: a challenge from { $who }
declined = <@{ $id }> { $who } declines your invitation (**{ $game }**). The seat is open to anyone.
closed = The table (**{ $game }**) is closed. Open another with `/play`.
seats = **Seated** ({ $taken } of { $most })
invited = - { $who } · has yet to accept
host = host
team = team { $number }
rated = rated game
unrated = unrated
set_position = set position: unrated, no stake
position = The position from which the game will start
in_order = -# Seats are taken in this order.
private = private thread: unrated, no stake
amended = ⚠️ **The terms have changed.** Tap Accept to play on these.
agreed = Agreed: see you at the table.
hands = -# 📬 By sitting down you agree to get your hand by DM.
needs = -# It takes { $allowed }.
length = ⏳ About { $about }{ $pace ->
        [relaxed] , if everyone looks in every quarter of an hour
        [daily] , if everyone looks in twice a day
        [slow] , if everyone looks in once a day
        [free] , if everyone looks in once a day
       *[other] {""}
    }
shortened = -# Short game, to suit this pace. The whole one takes about { $about }: Settings, then Usual rules.
minutes = { COUNT($count, "minute") }
hours = { COUNT($count, "hour") }
days = { COUNT($count, "day") }
example = A game in progress, as an example
settings = **{ $game }: table settings**
on_record = -# This is another member's table: what you do to it goes in the server's record.
usual = Usual rules
stake_title = Stake
stake_blank = Jetons staked by each player (0 for none)
preset = { $name ->
        [court] Short game
        [moderne] Modern rules
        [livret] Traditional rules
       *[other] Preset { $name }
    }
level = Level
    .n1 = beginner
    .n2 = good player
    .n3 = expert
    .n4 = grandmaster
menu = Menus
    .preset = Choose a preset…
    .option = Change an option…
    .pace = Pace
    .remove = Free a seat…
button = Buttons
    .join = Join
    .accept = Accept
    .stand = Leave
    .decline = Decline
    .team = Team { $number }
    .robot = 🤖 Add a robot
    .start = Start
    .setup = ⚙️ Settings
    .terms = Rules and pace…
    .level = Robots: { $level }
    .stake = { $amount ->
        [0] No stake
       *[other] Stake: { $amount }
    }
    .rated = { $on ->
        [yes] Rated: yes
       *[no] Rated: no
    }
    .counters = { $on ->
        [yes] Just for fun: yes
       *[no] Just for fun: no
    }
teams = To play together, sit down in the same team.
