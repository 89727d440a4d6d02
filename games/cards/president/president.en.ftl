name = President
aliases = scum, asshole, arsehole, presidents
pitch = Climb over the others' cards and empty your hand: the first out is president, and the last pays them their best cards.
rules =
    **Aim.** Empty your hand before the others. All 52 cards are dealt, and suits do not matter. From lowest to highest: 3, 4, … 10, jack, queen, king, ace, **2**.

    **A trick.** The leader plays one to four cards of a rank. Each in turn plays **as many** of a higher rank, or passes. You may pass when you could play, and may break a pair. A **2** closes the trick; otherwise it ends when the turn comes back to whoever played last. They lead next or, if out of cards, the player after them does.

    { $ou_rien ->
        [oui] **“Or nothing”.** You may also play the same rank. The next player must then match it again, or miss a turn without leaving the trick. The fourth card of a rank closes the trick.
       *[non] The same rank may not be played: you must always go higher.
    }

    **Places** follow the order of going out: first is president, and last is scum. **Going out on a 2** puts you last, below even the player left with cards. You score a point for each player placed below you. After { COUNT($manches, "round") }, the highest total wins.

    **The exchange.** From the second round, the scum's two best cards go to the president, who returns any two. With four players or more, the second and the last but one do the same with one card. The scum deals and leads.

    **Our choices.** The scoring is ours. A pass lasts for the whole trick. There is no revolution and no play out of turn, and nobody changes seats. If several go out on a 2, the first to do so is last.
how_to_type = Type your cards (`7`, `K K`, `pair of 9s`) or `pass`. In the exchange: `give 3 4`.
score = { COUNT($score, "point") }

option_ou_rien = “Or nothing”
    .value = { $value ->
        [non] no: you must always go higher
       *[oui] yes: the same rank may be played
    }

title_president = president
title_vice_president = vice-president
title_neutral = neutral
title_vice_trouduc = vice-scum
title_trouduc = scum

## Controls

wanted = { $how ->
        [same] **{ $cards } or nothing**
       *[other] { $count ->
            [1] one card
            [2] a pair
            [3] three of a kind
           *[other] four of a kind
        }{ $how ->
            [from] , **{ $cards }** or better
           *[above] {" "}above **{ $cards }**
        }
    }
ask = The trick takes { $wanted }. { $can ->
        [yes] Play, or pass
       *[no] You cannot play: pass
    }{ $free ->
        [yes] {" "}(you stay in the trick).
       *[no] .
    }
ask_lead = You lead: which rank do you play?
ask_count = How many { $rank } do you play?
ask_gift = Choose { $count ->
        [one] the card
       *[other] the two cards
    } that you return to { $who }.
ask_ahead = You may secretly choose your next move in this trick.
give = Give { $cards }
give_none = Give

## Narration

dealt = { $manche }{ $who } deals all the cards.
pays = { $who } hands their { $count ->
        [one] best card
       *[other] two best cards
    } to { $other }.
returns = { $who } returns { $count ->
        [one] a card
       *[other] two cards
    } to { $other }.
you_give = You give { $cards }.
you_get = You receive { $cards }.
plays = { $who } { $opens ->
        [yes] leads
       *[no] plays
    } { $cards }{ $effect ->
        [two] {" "}and closes the trick.
        [four] : all four, and the trick is closed.
        [same] : “{ $rank } or nothing!”
       *[none] .
    }
skipped = { $who } misses a turn.
leads = { $won ->
        [yes] { $who } wins the trick.
       *[no] The trick is over: the lead goes to { $who }.
    }
out = { $who } is out: **{ $title }**!
out_on_two = { $who } goes out on a 2, which is not forgiven: **{ $title }**!
place = { $who } { $title } (+{ $n })
placed = End of the round: { $places }.

## Refusals

give_first = The exchange comes first: return { $count ->
        [one] a card to { $who }, such as `give 3`
       *[other] two cards to { $who }, such as `give 3 4`
    }.
nothing_to_give = Cards are given only in the exchange, at the start of a round.
not_held = { $count ->
        [0] You hold no { $rank }.
       *[other] You hold only { $count } of them ({ $rank }).
    }
one_rank = Cards played together must be of the same rank.
as_many = This trick is played { COUNT($count, "card") } at a time: play as many, or pass.
does_not_fit = That does not fit: the trick takes { $wanted }.
leader_plays = You have the lead, so you cannot pass.

## Text form and picture

exchange_line = The exchange: waiting for { $who }.
trick_line = The trick: { $plays }. It takes { $wanted }.
opening_line = { $who } leads.
passed_line = Out of the trick: { $who }.
exchange_caption = The exchange: what each receives
opening_caption = { $who } leads
closed_caption = Last trick
same_caption = { $rank } or nothing!
passed_caption = Passed
out_caption = #{ $place }

## Reasons

why_out = These are your last cards: you finish as { $title }.
why_then_out = Nobody can answer it: you keep the lead, and go out with { $cards }.
why_two_in_time = The end is near: a 2 played now gives you the lead, whereas going out on it would put you at the bottom.
why_two = The 2 closes the trick, and you lead the next with whatever suits you.
why_four = All four of a rank close the trick, and you lead.
why_master = Going by the cards already seen, nobody can answer it: you will have the lead.
why_ou_rien = On an equal rank, { $who } must match it or miss a turn.
why_lowest = Your lowest cards are the hardest to play: use the lead to shed them.
why_cheapest = It is the cheapest play that breaks no set.
why_whole = It rids you of a whole rank ({ $rank }), and breaks no set.
why_least = It is the lowest rank that you can play, and you stay in the trick.
why_not_only_twos = Playing would leave you only 2s, and going out on a 2 puts you at the bottom.
why_keeps_sets = To follow, you would have to break cards that you can play together later.
why_keeps_high = Keep your high cards to take the lead at the right time.
why_stays_in = On an “or nothing”, a pass does not put you out of the trick.
why_lowest_gift = { $count ->
        [one] It is your lowest card
       *[other] They are your lowest cards
    }, and the hardest to play.
why_whole_gift = You break no set, and have fewer ranks left to play.
why_missed = You could have shed { $cards } without breaking a set.
why_high_gift = You gave { $rank } away, and kept low cards.
why_left_with_two = That left you only 2s, and going out on a 2 puts you at the bottom.
why_too_high = You spent { $cards }, when { $lower } could be played.
why_breaks = It broke up your { $rank }.
