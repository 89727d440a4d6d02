jetons = { $count ->
        [one] { $count } jeton
       *[other] { $count } jetons
    }

## Any table

unknown = This table no longer exists. Open another with `/play`.
closed = This table is closed. Open another with `/play`.
not_started = The game has not started yet.
storage = I cannot save anything right now, and nothing has changed. Try again in a moment; if it goes on, tell whoever hosts the bot.
no_pause_left = This match has used up its time for pauses: the rest of the tournament is waiting for it.
error = An error of mine kept me from doing that, and nothing has changed. The game is kept, and if it is your turn your clock stops for an hour. Try again later; if it goes on, tell whoever hosts the bot.
unknown_outcome = I lost my database while saving, and cannot tell whether that was done. Look before you try again: `/table` shows where a game stands.
closed_by_error = An error of mine has closed this table. The jetons on it have been handed back. Open another with `/play`.

## Opening

busy = A table is already open in this channel.
elsewhere = On this server, games are opened in { $channels }.
server_full = This server already has { $most } open tables: one has to finish first.
too_many = You are already at { $most } tables: finish one first (`/mygames`).
options_form = I cannot read the option “{ $typed }”. Write `name=value`, as in `cave=500 coups=20`.
option_twice = The option { $option } is given twice: keep one value.
unknown_preset = This game has no preset “{ $typed }”. Its presets: { $known }.
no_guests_in_dm = In a DM, a friend joins by a code: leave out `with`, and choose `opponents:A friend, by invitation`.
challenges_self = You cannot challenge yourself: choose another member, or play the robots.
no_stake_with_robots = Games against robots or in a DM are just for fun: leave out the stake.
no_stake_in_private = Nothing is staked or rated in a private thread, since a player could remove me from it in mid-game. Leave out the stake, or play in a channel.
no_such_level = Here, robots play this game at levels 1 to { $most }.
no_seat_for_robots = With your guest, this table has no seat left for a robot. Leave out `opponents` to play the guest, or `with` to play the robots.
no_stake_alone = There is no stake in a game played alone: leave it out.
has_own_jetons = This game is played with its own jetons, not for a flat stake: its options set what each player brings. A stake of 0 plays it just for fun.
no_stake_on_position = No jetons can be put on a position that is set in advance, by you or by this server's house rules: it could decide the winner. Leave out the jetons, or empty the option `position`.
unanswered = { $who } has not taken up your last challenges. You can send another <t:{ $when }:R>, or as soon as they sit down at a table of yours.
total_for_duels = Blitz and Rapid are for two players, at a game with no chance and no secret, such as chess or draughts. Choose Live instead.
stake_range = A stake runs from 0 to { COUNT($most, "jeton") }.
still_playing = This game is not over.
rematch_taken = The rematch has already been called: `/table` shows it, and `/play` opens another game.
rematch_for_players = One of this game's players calls the rematch; a free seat at it is then anyone's. Or open your own table with `/play`.

## The lobby

already_started = The game has already started.
full = This table is full.
reserved = This invitation is for { $who }. Open your own table with `/play`.
team_full = That team is full.
new_terms = This table's terms have changed: here they are now.
banned = The moderators have banned you from my games on this server until <t:{ $until }:f>.
banned_for_good = The moderators have banned you from my games on this server.
takes_no_challenges = { $who } is not taking challenges at the moment.
no_seat = There is no seat for you at this table. Open your own with `/play`.
removed = The host has freed your seat at this table, and you cannot sit down again. Open your own with `/play`.
not_here = You have no seat at this table.
already_gone = That player is no longer at the table.
opener_only = { $who } hosts this table, and decides that.
awaiting = Still waiting for an answer from { $who }. The Settings button can free their seat.
not_enough = This game needs { $allowed }. Wait for more players, or add a robot.

## Playing

spectator = You are not playing at this table. Open your own with `/play`, or ask for a robot's seat, if it has one, under **More…**
outdated = That button is out of date: nothing was played.
newcomer_holds = In hand: { $what }. Place a bet to take a seat at the table.
bet_first = Place a bet first: that is what gives you a seat at the table.
too_late = Too late: your time had run out, and the game is over.
plan_full = You can line up { $most } moves at most. Cancel one first.
record_full = This game has grown very long: only moves that bring it nearer its end are still accepted.
robot_plays_on = The robot declines the draw: it plays to the end.
no_takeback_asked = Nobody is asking you for a takeback.
no_agreement_in_events = This game belongs to an event, so its players cannot call it off or shorten it.
leave_instead = There is nothing to agree on at this table: `/leave` when you like.
someone_away = A player is away, and would lose points or jetons by it. Wait for them to come back, or play to the end.
stack_away = A player is away, and their winnings cannot be taken back without their yes. Wait for them to come back, or play to the end.
other_proposal = Another way of ending the game has been proposed: answer that first.
already_proposed = That was turned down: you can propose it again after the next move.
no_proposal = Nobody is proposing to end the game: a proposal lapses at the next move.
nobody_to_nudge = There is nobody to nudge: a nudge is for another member's turn at a slow table, while its clocks run.
already_nudged = They have already been nudged or reminded for this turn.
on_holiday = { $who } is on holiday until <t:{ $until }:d>, and cannot be nudged.
already_paused = The game is already paused.
not_paused = The game is not paused.
no_clock = Your clock is not running at this table: take all the time you like.

## Jetons

too_poor = { $who } is short of jetons: it takes { $needs }, and their balance is { $has }. `/jetons daily` gives some every day, and anyone can play just for fun (`/play` with `stake:0`).
loss_cap = This server caps losses at { COUNT($cap, "jeton") } a day, and { $who } can { $room ->
        [0] put in nothing
       *[other] only put in { $room }
    } more today. Anyone can play just for fun (`/play` with `stake:0`).
gift_cap_on_stakes = This server caps gifts at { COUNT($cap, "jeton") } a day, and what members put up against each other counts: { $who } can { $room ->
        [0] put up nothing
       *[other] only put up { $room }
    } more today. Anyone can play just for fun (`/play` with `stake:0`).
just_spent = Those jetons have just been put in elsewhere: nothing has changed here.
excluded = You chose to stay away from the casino until <t:{ $until }:D>. Every other game is open to you.
casino_closed = The casino is closed on this server. Every other game is open: see `/games`.
casino_elsewhere = On this server, the casino is in { $channels }.
casino_role = On this server, the casino is for the role <@&{ $role }>.
not_admitted = The casino is no longer open to { $who }. If they have its role, they can tap the table's first button to show it; if not, the Settings button can free their seat.
no_wallet_in_dm = Each server has its own jetons: use this command on one of them. Games in a DM are just for fun.
no_daily = This server gives no daily jetons.
daily_taken = You have already had today's jetons. The next ones come <t:{ $when }:R>.
gift_to_self = Those jetons are yours already: choose another member.
gift_too_big = You cannot give { $amount }: your balance is { $has }, not counting what is on a table.
gift_cap = This server caps gifts at { COUNT($cap, "jeton") } a day: you can give { $room ->
        [0] nothing
       *[other] { $room }
    } more today.
at_least_one = It takes at least 1 jeton.
wallet_full = A wallet cannot be filled past { COUNT($most, "jeton") }: nothing was paid.
takes_too_much = That member's balance is only { $has }: nothing was taken.

## A member's hours

unknown_zone = I do not know the time zone “{ $typed }”. Give the big city that keeps your time: London, New York, Sydney…
several_zones = “{ $typed }” has several time zones. Give the big city that keeps your time.
quiet_form = I cannot read “{ $typed }”. Write when they start and end, in whole hours on the 24-hour clock, as in `23-7`.
quiet_too_long = That would be { $hours } quiet hours a day: the most is { $most }.
holidays_spent = You have only { $left ->
        [one] { $left } day
       *[other] { $left } days
    } of holidays left this year.

## Checking a record

wrong_seed = The seed does not match the fingerprint.
wrong_result = Played again from its seed, this game does not give the result that it claims.
