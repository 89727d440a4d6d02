jetons = { $amount ->
        [one] { $amount } jeton
       *[other] { $amount } jetons
    }
croupier = The croupier

## Options

option_banque = Bank
    .value = { $value ->
        [tournante] held by each player in turn
        [aucune] none: a knockout
       *[maison] held by the house, at an open table
    }
option_cave = Buy-in
    .value = { COUNT($value, "jeton") }
option_mise_max = Table limit
    .value = { COUNT($value, "jeton") } at a time
option_coups = Length against the house
    .value = { $value ->
        [one] { $value } round
       *[other] { $value } rounds
    }
option_tours = Length with a rotating bank
    .value = { $value ->
        [one] once round the table
       *[other] { $value } times round the table
    }
option_auto = Throwing
    .value = { $value ->
        [oui] one tap plays the whole game
       *[non] one tap a turn
    }
option_main = Rounds per banker
    .value = { $value ->
        [one] { $value } round
       *[other] { $value } rounds
    }

## Rules page

odds =
    **The bets.** “Pays 2” means that you get your stake back, and twice as much on top. The bank's edge is the share of the stakes that it keeps on average.
    { $lines }
odds_more = { $lines }
odds_line = - **{ $kind }**: pays { $pays }, wins { $wins } in { $out_of }.
    .with_edge = - **{ $kind }**: pays { $pays }, wins { $wins } in { $out_of }; { $edge }.
same_edge = Whatever the bet, { $edge }.
edge = { $side ->
        [none] the bank has no edge
        [ponte] the bettor's edge is { $exact } ({ $whole }.{ $cents }%)
       *[bank] the bank's edge is { $exact } ({ $whole }.{ $cents }%)
    }
rules_betting = **Betting.** Pick a chip 🪙, tap a bet's button as often as you like, then **Confirm**; to sit a round out, confirm with no bet. **Same again** places and confirms your last bets in one tap. **×2** doubles your bets, or else your last ones, and **Clear** takes them back. You may bet up to { COUNT($mise_max, "jeton") } at a time, and never on credit.
rules_waiting = **Nobody is held up.** If you sat the last round out{ $pauses ->
        [yes] , or have only a bet riding on the point
       *[no] {""}
    }, the table gives you a moment and goes on: tap a chip or a bet, and it waits for you.{ $shooter ->
        [yes] {" "}The shooter taps **Throw**, which confirms their own bets; the dice fly once the others' are in.
       *[no] {""}
    }
rules_house =
    **The table is open**, and the house banks. Your first bet seats you, with { COUNT($cave, "jeton") }. Unless the table is just for fun, they come from your wallet, and you bring all that it holds if that is less.
    - The round is played once everyone has confirmed, or when time is up: even an unconfirmed bet then counts.
    - Between rounds, **Rebuy** brings you back up to { COUNT($cave, "jeton") }.
    - **Cash out** returns your jetons, once your confirmed bets have played; three times running without a bet, and it is done for you.
    - The table closes after { $coups ->
        [one] one round
       *[other] { $coups } rounds
    }, and the best net result wins.{ $may_rotate ->
        [yes] {"\u000A\u000A"}A table that is opened with opponents has a rotating bank, unless `banque=maison` is asked for.
       *[no] {""}
    }
rules_rotating = **The bank rotates.** Everyone starts with { COUNT($cave, "jeton") } and holds the bank in turn, { $turn ->
        [one] for one round
       *[other] for { $fixed ->
            [yes] up to { $turn }
           *[no] { $turn }
        } rounds
    }, paying the winners and collecting the lost bets. A player with no jetons is out. When the bank has gone round { $tours ->
        [one] once
       *[other] { $tours } times
    }, the richest wins.
rules_allowance = **Bets are secret** until they play, and count only if confirmed. So that the bank can always pay, its jetons are shared equally among its opponents: your bets must not be able to win more than your share, { $allowance } at the start. The option `cave` raises it.

## Spots

plein = number { $number }
    .kind = Straight up, one number
rouge = red
    .label = Red
noir = black
    .label = Black
pair = even
    .label = Even
impair = odd
    .label = Odd
manque = low
    .label = Low
passe = high
    .label = High
spanning = { $label } { $first }–{ $last }
other_spots = { $count } other spots
bet = { $stake } on { $spot }
gain = { SIGNED($gain) } on { $spot }

## Controls

ask_house = { $step ->
        [first] Place your bets! Tap a bet to put a chip of { $chip } on it (🪙 picks another chip), then **Confirm**.
        [placed] Bet some more, or tap **Confirm** to play the round.
       *[again] Place your bets and **Confirm**, or just tap **Same again**.
    }
ask_on_point = { $step ->
        [throw] { $who }, tap **Throw**. The bets ride; anyone may add one on a band, for this throw only.
        [ready] { $who } is shaking the dice… Last chance to bet on a band.
       *[confirm] Tap **Confirm** to let the dice roll. You may first bet on a band, for this throw only.
    }
ask_secret = { $count ->
        [0] Bet in secret: tap a bet to put a chip of { $chip } on it, then confirm.
       *[other] You are betting { $bets }. Add a chip of { $chip }, or confirm.
    }
ask_thrower = { $count ->
        [0] {""}
       *[other] You are betting { $bets }.{" "}
    }You have the dice, so you must bet on { $spot } (chip of { $chip }), then confirm.
ask_throw = { $auto ->
        [yes] One tap plays the whole game.
       *[no] The bank throws the dice, and goes on for as long as it wins.
    }
ask_closed = The bets are in: { $who } { $wheel ->
        [yes] spins the wheel
       *[no] throws the dice
    }.
chip = 🪙 { $value }
holding = chip of { $value }
confirme = Confirm
rejoue = Repeat
pareil = Same again
double = ×2
efface = Clear
recave = Rebuy
encaisse = Cash out
lance = 🎲 Throw
spin = Spin the wheel
other_stake = Other stake…
spot_field = On which spot?
stake_field = How many jetons?
    .example = 15, 1k or all

## Narration

bets = { $who } bets { $bets }.
had_bet = { $who } has bet { $bets }.
repeats = { $who } repeats { $bets }.
clears = { $who } takes their bets back.
confirms = { $who } is ready.
bets_are_in = The bets are in.
passes = { $who } bets nothing.
lapses = Your bets were not confirmed, so they do not play.
throws = 🎲 { $who } throws { $total } ({ $dice }): { $verdict }.
throws_on = 🎲 { $who } throws { $before }, then { $total } ({ $dice }): { $verdict }.
throws_void = 🎲 { $who } throws { $total } ({ $dice }), after { $count ->
        [one] one void throw
       *[other] { $count } void throws
    }: { $verdict }.
void = The dice decide nothing: the round is void, and the stakes are returned.
    .short = Void round
side_wins = { $side } wins
takes_all = the bank takes all
abattage = a natural, won
baraque = craps, lost
point_set = that is the point
point_stays = the point is still { $point }
point_made = point made, won
point_lost = seven out, lost
chances = { $chances }
spins = No more bets! It is { $number }: { $verdict }.
wins = { $count ->
        [one] { $who } wins { $amount }
       *[other] { $who } each win { $amount }
    }{ $why }.
loses = { $count ->
        [one] { $who } loses { $amount }
       *[other] { $who } each lose { $amount }
    }{ $why }.
breaks_even = { $count ->
        [one] { $who } breaks even
       *[other] { $who } break even
    }{ $why }.
refunded = { $count ->
        [one] { $who } gets their stake back
       *[other] { $who } get their stakes back
    }{ $why }{ $since }.
account_one = {" "}on { $spot }
account_several = : { $parts }
bank_wins = { $who }'s bank wins { $amount }.
bank_loses = { $who }'s bank loses { $amount }.
banks = { $who } takes the bank.
cannot_bank = { $who } has too few jetons to hold the bank.
ruined = { $count ->
        [one] { $who } has no jetons left, and is
       *[other] { $who } have no jetons left, and are
    } out.
rebuys = { $who } rebuys { $amount }, and is back up to { $stack }.
will_leave = { $who } will cash out once their bets have played.
cashes_out = { $who } leaves the table { $amount ->
        [0] empty-handed
        [one] with { $amount } jeton
       *[other] with { $amount } jetons
    } (net { SIGNED($net) }).
idles_out = { $who } has stopped betting, and leaves the table { $amount ->
        [0] empty-handed
        [one] with { $amount } jeton
       *[other] with { $amount } jetons
    } (net { SIGNED($net) }).
idle_warning = { $who }: sit out once more, and you will be cashed out.
big_win = 💰 A big win for { $who }: **{ SIGNED($gain) }**!
run = 🔥 { $run } wins in a row for { $who }!

## Ends

last_coup = That was the last round: the table closes.
table_empty = Nobody is left, and the table closes.
last_circuit = The bank has finished going round.
last_standing = One player holds all the jetons.

## Refusals

no_such_spot = “{ $typed }” is not a spot on this table. { $help }
needs_stake = How many jetons on { $spot }? Type `{ $example }`, for instance.
needs_spot = What is “{ $typed }” to be bet on? { $help }
spot_closed = You cannot bet on { $spot } just now, only on { $offered }.
even_stakes_only = A bet on { $spot } wins half its stake, so it takes an even number of jetons.
one_spot_only = You may back one side only: clear your bets to change sides.
over_stack = No credit: that takes { $asked ->
        [one] { $asked } jeton
       *[other] { $asked } jetons
    }, and { $left ->
        [0] all yours are already at stake
       *[other] you have { $left } left
    }.
rebuy_first = You have no jetons left at this table: rebuy to play on.
over_limit = The table takes { COUNT($most, "jeton") } at a time, over all spots: that would make { $total }.
over_allowance = These bets could win you { $gain }, and the bank { $most ->
        [0] can guarantee nothing more
       *[other] guarantees only { $most } to each player
    }. { $advice }
room_on = { $room ->
        [0] You cannot add anything on { $spot }.
       *[other] You may put up to { $room } on { $spot }.
    }
nothing_to_clear = You have no bets to take back.
nothing_to_double = There is nothing to double: place a bet first.
slip_begun = You have already placed bets: **Confirm** plays them. To play your last ones instead, tap **Clear** first.
nothing_to_repeat = You have no bets to repeat yet: place one first.
thrower_must_bet = You have the dice, so you must bet at least 1 jeton on { $spot }.
bets_are_closed = The bets are in: wait for the result before you bet again.
only_throw = The bets are in, and it only remains for you to throw: tap the green button, or type `throw`.
bets_first = Nothing is thrown until the bets are in: bet if you wish, then type `confirm`.
not_your_dice = { $who } has the dice, and nobody else may throw.
table_full = All { $places } seats are taken: wait for someone to cash out.
closed_table = With a rotating bank there is no rebuy, and you cash out only when the game ends.
already_leaving = You will cash out once your bets have played.
rebuy_between_coups = You can rebuy only between rounds: wait for this one to end.
stack_is_full = You can rebuy only when you have fewer than { COUNT($cave, "jeton") }, bets included.
rebuy_is_fixed = A rebuy has a fixed amount, { $amount } just now: simply type `rebuy`.
wallet_is_empty = Your wallet is empty, so there is nothing to rebuy with.

## Status, text form and picture

coup_number = Round { $number }/{ $of }
turn_number = Bank { $number }/{ $of }
status_house = { $at } · table limit: { $most }
status_rotating = { $at }, held by { $who } · { $stake ->
        [0] top win per player: { $most }
       *[other] each player's stake: { $stake }
    }
status_banked = Round { $number } of { $of } for this bank.
status_thrower = { $point ->
        [0] { $who } has the dice.
       *[other] { $who } has the dice, and needs another { $point } before a 7.
    }
up = 📈 { $places }
down = 📉 { $places }
net = { $who } { SIGNED($gain) }
seat_line = { $who }: { $left }{ $count ->
        [0] {""}
       *[other] {" "}in hand; at stake, { $bets }
    }.
offer = { $kind } (pays { $pays })
offers_line = Open bets: { $offers }. { $help }
final_tally = Final tally
panel = Bank
    .note = takes all
to_the_bank = the bank wins
pays = pays { $pays }
caption_house = { $at } · { $closed ->
        [yes] The bets are in
       *[no] Place your bets
    }
caption_rotating = { $at }: { $who }
