player = Player { $number }
choose = Choose your move.
ask_ahead = You can choose your card ahead of your turn, in secret.
back = ↩ Back
menu = { $first } … { $last }
to_play = { $who } to play.
standing = { $rank }. { $result }
result = { $who }{ $count ->
        [0] {""}
       *[other] : { $told }
    }
gone = left the table

## Events

all_buy_in = Everyone sits down with { $amount ->
        [one] { $amount } jeton
       *[other] { $amount } jetons
    }.
buys_in = { $who } sits down with { $amount ->
        [one] { $amount } jeton
       *[other] { $amount } jetons
    }.
misses = { $who } did not play in time, so the table plays for them.
leaves = { $who } leaves the table.
times_out = { $who } has stopped answering, and gives up the seat.
takes_over = { $who } joins the game, in place of a robot.
returns = { $who } is back.
offers_draw = { $who } offers a draw.
declines_draw = { $who } declines the draw.
last_deal = The players agree that this deal is the last.
all_refunded = Everyone takes back the jetons that they brought.
takes_back = { $who } takes back a move.

## Ends

resigned = { $who } resigns.
ran_out_of_time = { $who } ran out of time.
nobody_to_win = { $who } { $resigns ->
        [yes] resigns
       *[no] ran out of time
    }, but { $other } had too little left ever to win: the game is drawn.
draw_agreed = Draw by agreement.
closed_early = The game was stopped before its end.
called_off = The game was called off before each side had moved: it counts for nothing.
cancelled = The players agreed to call the game off: it counts for nothing.
walkover = Won by forfeit: every opponent has left the table.
last_standing = Everyone else had left the table: { $who } wins.

## Refusals

over = The game is over.
no_such_seat = This table has no such seat.
not_your_turn = It is not your turn: we are waiting for { $who }.
already_answered = You have already answered: we are waiting for { $who }.
not_seated = You no longer have a seat at this table.
already_seated = You already have a seat at this table.
closed_table = Nobody can join this game once it has started.
no_funds = It takes at least one jeton to sit down.
unreadable = I cannot read that move. { $help }
too_long = That move is too long: { $most } characters at most.
ambiguous = Several moves fit: { $moves }. Say which one.
too_large = That number is too large: { $most } digits at most.
ambiguous_number = “{ $typed }” can be read in more than one way. Write a single number in digits, such as 1500.
already_left = You have already left this game.
not_last = Others are still at the table.
has_begun = This game has begun, and can no longer be called off.
bets_stand = A casino game cannot be called off: what is won or lost stands.
no_later_deal = This game cannot be shortened now: that takes a deal in hand, with others still to come.
not_absent = Your seat is still yours.
draw_needs_two = A draw can only be offered in a two-player game.
draw_already_offered = You have already offered a draw: play a move before you offer again.
no_draw_offer = Nobody is offering you a draw.
no_takeback = Moves can only be taken back in games without chance, or at a teaching table.
nothing_to_take_back = You have no move to take back.
unknown_game = No game in the box is called “{ $typed }”.
not_in_box = “{ $typed }” is not in the box.{ $count ->
        [0] { "" }
        [one] { " " }Try its cousin: { $cousins }.
       *[other] { " " }Try its cousins: { $cousins }.
    }
no_such_game = I cannot tell which game “{ $typed }” is. That name is close to: { $near }.
bad_player_count = { $game } takes { $allowed }, not { $players }.
player_counts = { $most ->
        [1] 1 player
       *[other] { $fixed ->
            [yes] { $most } players
           *[no] { $least } to { $most } players
        }
    }
unknown_option = This game has no option “{ $typed }”. Its options are: { $known }.
bad_option_value = The option { $option } cannot be “{ $typed }”. It takes: { $allowed }.
option_too_long = The option { $option } is too long: { $most } characters at most.
position_is_over = There is nothing left to play in that position. { $reason }
bad_record = This is not a game record.
newer_record = This record comes from a newer release of Mallette.
bad_entry = This record does not replay: its line { $number } is impossible.
