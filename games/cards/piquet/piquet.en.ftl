name = Piquet
aliases = picket, picquet, cent, two-handed piquet
pitch = The great 32-card duel: exchange, declare point, sequences and quatorzes, and aim for a repique. The table counts for you.
rules =
    **The exchange.** Each player gets twelve cards, and the other eight form the stock. The non-dealer goes first, discarding 1 to 5 cards and drawing as many. Taking fewer than five lets them see the ones they leave. { $free ->
        [yes] The dealer then exchanges at least one card, and at most what the stock still holds.
       *[no] The dealer then discards enough to take the cards that were left, plus 1 to 3 of the last ones.
    } The dealer sees the bottom of the stock on first leading. After the declarations, the non-dealer leads.

    To exchange well, keep your longest suit and your aces, and draw as many cards as you can.
how_to_type = To discard, type your cards: `7♦ 8♦ 9♣`, or `discard 7d 8d 9c`. To play, just one: `queen of spades`, `QS` (s spades, h hearts, d diamonds, c clubs).
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_ecart = Dealer's exchange
    .value = { $value ->
        [libre] free, from one card up
       *[livret] the cards that were left, and at least one more
    }

ask_exchange = Tap { $least } to { $most } cards to discard: you will draw as many. Go for a long suit, cards in a row, or four of a kind from the 10 up.

you_leave = You leave { $cards } on top of the stock, for { $who }.
you_see = Your first lead lets you see the bottom of the stock: { $cards }.
shows_blanches = { $who } shows the carte blanche, as it was dealt: { $cards }.

blanches_line = Carte blanche, as it was dealt: { $cards }.
glimpsed_line = You saw in the stock: { $cards }.
holdings_line = Your combinations: { $holdings }.
limits_line = Cards to exchange: { $least } to { $most }.
you_hold = Your combinations
you_keep = What you are keeping
none = { $category ->
        [point] no point
        [sequences] no sequence
       *[sets] no trio or quatorze
    }
nobody = nobody scores
scale = Scoring
a_card = Point, per card
longer = Longer
brelan = Trio (3 of a kind)
quatorze = Quatorze (all 4)
run = { $run } ({ $size } in a row)
total = Total

why_draws = You keep { $holdings }, and your chance of drawing { $count ->
        [one] { $cards }
       *[other] one of { $cards }
    }, for a quint or a quatorze, is about { $odds }%.
why_keeps = You keep { $holdings }, and draw { COUNT($count, "new card") }.
why_breaks = Your discard broke up your { $holding }, which might have scored { $points }.
why_throws_ace = You threw away { $cards }, though an ace is the surest way to take the lead.
why_too_few = You drew only { COUNT($count, "card") }, and could have had { $most }.
