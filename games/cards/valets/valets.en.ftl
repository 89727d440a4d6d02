name = The Jacks
aliases = jacks, four jacks, knaves, jacks patience, valets
pitch = A patience in three taps: sift the pack, and hope to find nothing left but the four jacks.
rules =
    **Aim.** Get rid of every card but the four jacks. There is nothing to decide: it is a patience, so make a wish.

    **A round.** The cards are dealt one by one into packets. Each packet is turned over, and its cards are discarded until a jack shows. That jack stays in play with all that it covers; a packet with no jack goes entirely. What remains is gathered up, unshuffled.

    **Three rounds**: with four packets, then three, then two{ $auto ->
        [oui] , all in one tap
       *[non] , a tap for each
    }. You win as soon as only the jacks are left. Otherwise your score is the number of extra cards.

    **Your chances** with { $paquet } cards: { $paquet ->
        [52] 8.0%.
       *[32] 21.7%.
    }
how_to_type = Type `turn`.
score = { $score ->
        [0] no extra cards
        [one] 1 extra card
       *[other] { $score } extra cards
    }

option_auto = Pace of play
    .value = { $value ->
        [oui] all three rounds at once
       *[non] one round at a time
    }

ask = Round { $round } of 3: { $count ->
        [one] just one card to discard!
       *[other] { $count } cards to discard.
    }
turn_button = Deal { $packets } packets and turn them over
all_button = Play all three rounds

shuffled = The { COUNT($count, "card") } are shuffled. Only the four jacks must remain.
jack_found = Packet { $number }: { $count ->
        [0] { $jack } straight away
       *[other] discarding { $discards } reveals { $jack }
    }{ $under ->
        [0] {""}
        [one] , which covers 1 card
       *[other] , which covers { $under } cards
    }.
no_jack = Packet { $number } has no jack: discarding { $discards }.
round_ends = After round { $round }, { COUNT($count, "card") } are left.
succeeded = The four jacks stand alone: the patience has come out!
failed = No luck: { $count ->
        [one] a single card is
       *[other] { $count } cards are
    } left with the jacks.

start_caption = Start
round_caption = Round { $round }
lost_caption = No luck: { $count ->
        [one] 1 card
       *[other] { $count } cards
    } too many
no_discard_caption = none
no_jack_caption = no jack
aim_caption = Keep only the four jacks
won_caption = It came out!
discarded_caption = Discarded
kept_caption = Kept
