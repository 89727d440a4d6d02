name = Écarté
aliases = ecarte, écarté
pitch = Five cards, a trump and a bargain: will you ask for other cards, and will you be allowed them?
rules =
    **Aim.** { $cible ->
        [1] Score more in a single deal
       *[other] Be first to { $cible } points
    }, by taking at least three tricks out of five.

    **The deal.** Each player gets five cards from a pack of 32. The next is turned up: its suit is **trumps**, which beat the others. Mind the order: king, queen, jack, **ace**, 10, 9, 8, 7.

    **The exchange.** The non-dealer either plays at once (**on authority**) or proposes to change 1 to 5 cards. If the dealer refuses, play begins. If the dealer accepts, the exchange is made, and the dealer then changes 0 to 5 cards too. { $ecarts ->
        [un] Then play begins.
       *[plusieurs] Another proposal may follow, as long as the stock lasts.
    }

    **Tricks.** The non-dealer leads. Answer in the suit led, with a higher card if you have one; with none of the suit, you must trump if you can. Whoever takes a trick leads to the next.

    **Points**
    - Three or four tricks: 1 point. All five (**the vole**): 2 points.
    - 1 more if the loser played on authority, or refused the first proposal{ $plafond ->
        [2] , but never more than 2 in all.
       *[other] .
    }
    - The **king of trumps** in hand: 1 point, announced for you with your first card.
    - { $retourne ->
        [toujours] The dealer scores 1 point for the turned card, whatever it is.
       *[roi] A dealer who turns up a king scores 1 point.
    }
how_to_type = Before the play, type `play`, `propose 7♦ 8♣`, `accept`, `refuse`, `discard 7♦` or `stand`. After that, a card: `queen of spades`, `QS` (s spades, h hearts, d diamonds, c clubs).
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_cible = End of the game
    .value = { $value ->
        [1] after a single deal
       *[other] at { $value } points
    }
option_plafond = Most that a deal's tricks score
    .value = { $value } points
option_retourne = Point for the turned card
    .value = { $value ->
        [toujours] for any card
       *[roi] for a king only
    }
option_ecarts = Exchanges in a deal
    .value = { $value ->
        [un] only one
       *[plusieurs] as many as are accepted
    }

## Controls

ask_propose = Tap the cards that you would like to change and propose the exchange, or play this hand.{ $first ->
        [yes] {" "}Playing on authority and losing gives your opponent 1 more point.
       *[no] {""}
    }
ask_answer = An exchange is proposed. If you accept, you may change cards too.{ $first ->
        [yes] {" "}Refusing and losing gives your opponent 1 more point.
       *[no] {" "}Refusing no longer costs anything.
    }
ask_follow = You may change cards too, { $most } at most: tap them, or keep them all.
joue_button = { $first ->
        [yes] Play on authority
       *[no] Play
    }
accepte_button = Accept
refuse_button = Refuse
propose_button = { $count ->
        [0] Propose an exchange
        [one] Propose to change { $count } card
       *[other] Propose to change { $count } cards
    }
propose_label = Propose to change { $cards }

## Narration

turn_up_scores = { $king ->
        [yes] It is the king of trumps: { $who } scores 1 point.
       *[no] { $who } scores the point for the turned card.
    }
proposes = { $who } proposes an exchange.
accepte = { $who } accepts.
refuse = { $who } refuses{ $first ->
        [yes] {" "}outright, at the risk of giving away 1 more point.
       *[no] , and play begins.
    }
joue = { $first ->
        [yes] { $who } plays on authority, at the risk of giving away 1 more point.
       *[no] { $who } proposes nothing more, and play begins.
    }
king = { $who } announces the king of trumps ({ $card }) and scores 1 point.
wins_deal = { $who } { $tricks ->
        [5] makes the vole, all five tricks,
       *[other] takes { COUNT($tricks, "trick") }
    } and scores **{ $points ->
        [one] { $points } point
       *[other] { $points } points
    }**{ $fault ->
        [refusal] , since { $loser } refused the exchange.
        [authority] , since { $loser } played on authority.
       *[none] .
    }
target = { $who } reaches { $target } points.
deal_played = The deal has been played.

## Refusals

must_propose = First say whether you play this hand (`play`) or propose an exchange (`propose 7♦ 8♣`).
must_answer = An exchange is proposed: first answer `accept` or `refuse`.
must_follow = You accepted the exchange: say which cards you change (`discard 7♦`), or `stand`.

## Text form and picture

score_line = { $target ->
        [1] A single deal
       *[other] Game to { $target }
    }. Score: { $first } { $a }, { $second } { $b }.
turned_line = Turned card: { $card }. Order: king, queen, jack, ace, 10, 9, 8, 7.
step_line = { $who } { $step ->
        [propose] must play the hand, or propose an exchange.
        [answer] must accept or refuse the exchange.
       *[follow] may now change cards too.
    }
proposed_line = You propose to discard: { $cards }.
risk_line = { $who } { $fault ->
        [refusal] refused the exchange
       *[authority] plays on authority
    }: losing would cost 1 more point.
trump_title = Trumps: { $suit }
order = Card order
tricks_title = Tricks
proposal = asks for cards
refusal = refused cards
authority = on authority

## Reasons

why_play = With { $cards } you have a hand to play: an exchange would give your opponent new cards too.
why_accept = You have { $count } cards that are neither trumps nor kings: accepting lets you draw too.
why_at_risk = With { $count ->
        [0] no trump and no king
        [one] only one trump or king
       *[other] only two trumps or kings
    }, playing the hand as dealt risked giving away an extra point.
