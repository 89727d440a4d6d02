name = Blackjack
aliases = black jack, twenty-one, 21
pitch = Get close to 21 without going over, and beat the dealer. One more card, or do you stand?
rules =
    **Aim.** Beat the dealer's total without going over 21. Court cards count 10; an ace counts 11, or 1 if 11 would be too much. A **blackjack** is 21 with the first two cards.

    **A round.** Tap a stake: an even number of jetons, { $mise_max } at most. You get two cards and the dealer just one: as in French casinos, there is no hole card.
    - **Hit**: one more card. Over 21, you bust and lose your stake.
    - **Stand**: you stop. On 21 it is done for you.
    - **Double**, on two cards: you double the stake, and get exactly one card.
    - **Split** two cards of equal value: each starts a hand, with the same stake. A split ace gets one card only, and a 21 made by splitting is no blackjack.

    **The dealer** then draws to 17, and stands on every 17, soft too. If you have more, or the dealer busts, you win as much as your stake; on a tie you take it back. A blackjack pays 3 to 2. The dealer's takes your whole stake, doubles and splits included, unless you have one too.

    **Insurance** is offered when the dealer shows an ace. It costs half your stake, and pays 2 to 1 if the dealer makes a blackjack.

    **The house edge** is about { $edge } of the first stake if you follow basic strategy, which is what the advice gives. No betting system changes that, nor does counting cards from one round to the next.

    **Our choices.** Six packs of 52 cards, shuffled before every round. Even stakes, seven seats, and everyone plays at once. Three hands at most; you may double after a split, and split aces again. No surrender and no side bets. The dealer always draws the hand out. Whoever leaves or does not answer declines insurance, and stands.
how_to_type = Bet with `bet 10` and then `confirm`, or `10 ok`. Then `hit`, `stand`, `double` or `split`; against an ace, `insure` or `decline`.
score = net { SIGNED($score) }
edge = { $whole }.{ $cents }%
spot = their box

## Controls

carte = Hit
    .verb = hitting
reste = Stand
    .verb = standing
double = Double
    .verb = doubling
separe = Split
    .verb = splitting
assure = Insure
    .verb = insuring
refuse = No insurance
    .verb = declining insurance
sit_out = Sit out
stake_example = An even number: 30, 1k or all
ask_bet = { $unconfirmed ->
        [yes] Place your bets! A typed stake needs **Confirm**.
       *[no] Place your bets! Tap your stake, and the cards come.
    }
ask_insurance = The dealer shows an ace. Insurance costs half your stake, and pays 2 to 1 if the dealer makes a blackjack.
has = { $who } has **{ $count }**
ask_card = { $hands }. Hit or stand?
ask_all = Everyone plays their own hand: hit or stand?

## Narration

count = { $kind ->
        [blackjack] blackjack
        [bust] { $total }, bust
        [soft] { $low } or { $total }
       *[hard] { $total }
    }
which = {" "}(hand { $number })
dealt = { $who } is dealt { $cards }: { $count }.
shows = The dealer shows { $card }.
hits = { $who }{ $which } draws { $card }: { $count }.
stands = { $who }{ $which } stands on { $count }.
natural = ✨ Blackjack for { $who }!
doubles = { $who }{ $which } doubles: { $stake } at stake.
splits = { $who } splits, and stakes { $cost } more.
insures = { $who } insures for { $cost }.
declines = { $who } declines insurance.
no_stakes = Nobody has bet: no cards are dealt this round.
croupier = The dealer has { $cards }: **{ $count }**.
with = { $kind ->
        [blackjack] with a blackjack
        [bust] by busting on { $total }
       *[hard] with { $total }
    }
insurance = on the insurance
part = { SIGNED($gain) } { $what }
parts = ({ $parts })
wins = { $who } wins { COUNT($amount, "jeton") } { $why }.
loses = { $who } loses { COUNT($amount, "jeton") } { $why }.
ties = { $who } breaks even { $why }.

## Refusals

even_stakes = A stake must be even, so that a blackjack pays whole jetons: { $stake }, for instance.
already_bet = You have already bet { $stake }: tap **Confirm**, or **Clear** to change it.
bet_first = The cards have not been dealt yet: bet first.
in_play = The cards are dealt: play your hand, and bet in the next round.
join_between_coups = A round is under way: you can bet, and take a seat, in the next one.
too_dear = No credit: you would need { COUNT($cost, "jeton") } more, and have { $left } left.
insurance_first = The dealer shows an ace: answer `insure` or `decline` first.
no_insurance = Insurance is taken only just after the deal, against an ace.
card_first = This hand must get its card first: type `hit`.
most_hands = You cannot split into more than { $most } hands.
no_pair = Only two cards of equal value can be split.
double_on_two = You can double only on your first two cards.
split_ace = A split ace gets one card only.
stands_on_21 = You have 21: this hand stands.

## Text form and picture

hand_line = { $cards }: { $count }, stake { $stake }{ $playing ->
        [yes] {" "}(to play)
       *[no] {""}
    }
box_line = { $who } · { $hands }{ $insurance ->
        [0] {""}
       *[other] {" "}· insurance { $insurance }
    }.
croupier_caption = Dealer
pays_caption = Blackjack pays 3 to 2
draws_caption = Dealer stands on 17
stake_caption = stake { $stake }{ $insurance ->
        [0] {""}
       *[other] {" "}+ { $insurance }
    }

## Reasons

why_basic = { $reason } { $means }
why_means = For 100 jetons staked, { $better } averages { SIGNED($high) }, and { $worse } { SIGNED($low) }.
why_close = Only just: for 100 jetons staked, { $better } and { $worse } both average { SIGNED($high) }.
why_bet = Even at best, the bank keeps { $edge } of each stake on average, so the smallest costs least. No betting system changes that.
why_broke = You have too little left to bet, and a rebuy would not improve the odds.
why_no_insurance = The dealer has a { $odds }% chance of a blackjack, and insurance would need more than one in three to pay.
why_stand = { $risk ->
        [0] On { $total } a card cannot bust you, but may spoil your hand
       *[other] One more card would bust you { $risk } times in 100
    }; the dealer busts { $busts } times in 100.
why_hit = { $risk ->
        [0] One more card cannot bust you
       *[other] A card busts you { $risk } times in 100
    }{ $weak ->
        [yes] , and standing wins only if the dealer busts, which is { $busts } times in 100.
       *[no] .
    }
why_double = On { $total } with just one more card, you win more often than you lose: it is the time to stake double.
why_split = You play two hands that start from { $each }, instead of a single { $total }.
why_risked = That card would bust you { $risk } times in 100.
why_side_bet = Insurance is a bet of its own, which loses on average whatever your hand.
tally = On { COUNT($staked, "jeton") } of first stakes, basic strategy averages { $mean }. Your net result is { SIGNED($net) }.
