name = Liar
aliases = cheat, bluff, i doubt it, menteur
pitch = “Hearts”, you say, laying a spade. Bluff your hand away, and shout “Liar!” at the right moment.
rules =
    **Aim.** Empty your hand. All { $paquet } cards are dealt, and only their suit matters.

    **Opening a pile.** { $premiere ->
        [visible] Lay any card face up: it sets the pile's suit, and cannot be called.
       *[cachee] Lay a card face down and claim a suit, its own or another.
    }

    **On your turn** you cannot pass. Either:
    - lay a card face down, claiming that it is of the pile's suit;
    - or call “Liar!” on the player before you. Their card alone is turned over. If they lied, they pick up the whole pile; if not, you do.
    Whoever picks up opens the next pile{ $premiere ->
        [visible] .
       *[cachee] , and must claim a different suit.
    }{ $accusation ->
        [tous] {" "}Anyone may call, even out of turn, until the next player has moved.
       *[suivant] {""}
    }

    **Your last card** is always turned over: if it is of the right suit, you win; if not, you pick up. The others rank by the cards they have left.

    **The game stops** once { $poses } cards have been laid. The final one can still be called, and then the smallest hand wins.
how_to_type = Type a card (`7♠`, `7s`), `liar` or `accept`. To open a pile, add the suit that you claim: `7s claim hearts`.
score = { $score ->
        [0] empty hand
        [one] 1 card in hand
       *[other] { $score } cards in hand
    }

option_premiere = First card of a pile
    .value = { $value ->
        [visible] face up
       *[cachee] face down
    }
option_poses = Length
    .value = { $value } cards laid at most
option_accusation = Who may call “Liar!”
    .value = { $value ->
        [tous] anyone
       *[suivant] the next player
    }

## Controls

ask_ahead = You can choose your next card for this pile, in secret. You will then lay it without calling anyone a liar.
ask_claim = You open a pile: which suit do you claim?
ask_card = You claim { $suit }: which card do you lay, face down?
ask_face_up = You open a pile, face up: your card sets the suit.
ask_turn = { $who } claims { $suit }. Lay a card face down (only its suit matters), or call “Liar!”
ask_last = { $who } claims { $suit }. Lay your last card, which will be turned over, or call “Liar!”
ask_follow = { $who } opens with { $suit }. Lay a card, face down.
ask_final = { $who } claims { $suit }, with the final card of the game. Do you believe it?
ask_call = { $who } claims { $suit }. It is not your turn, but you may call “Liar!”
card_button = { $card } ({ $true ->
        [yes] true
       *[no] bluff
    })
claim_label = Lay { $card }, claim { $suit }
menteur_button = Liar!
accepte_button = I believe it
cards_to_go = { $count ->
        [one] One more card to be laid before the end.
       *[other] { $count } more cards to be laid before the end.
    }

## Narration

dealt = All { COUNT($count, "card") } are dealt.
opens = { $who } opens a pile and claims { $suit }.{ $left ->
        [1] {" "}Only one card left!
       *[other] {""}
    }
opens_face_up = { $who } opens a pile with { $card }: the suit is { $suit }.
lays = { $who } lays a card: “{ $suit }”.{ $left ->
        [1] {" "}Only one left!
       *[other] {""}
    }
called_false = { $caller } calls “Liar!” on { $who }, and rightly: it was { $card }. { $who } picks up { $count ->
        [one] the card
       *[other] { $count } cards
    }.
called_true = { $caller } calls “Liar!” on { $who }, but it really was { $card }. { $caller } picks up { $count ->
        [one] the card
       *[other] { $count } cards
    }.
last_card_false = { $who } turns over a last card: { $card }, when the suit was { $suit }. { $who } picks up { COUNT($count, "card") }.
last_card_true = { $who } turns over a last card: { $card }, the right suit!
you_pick_up = You pick up { $cards }.
accepts = { $who } lets the last card stand.
goes_out = { $who } is out of cards.
limit_reached = The limit of { COUNT($count, "card") } laid is reached: the smallest hand wins.

## Refusals

nothing_to_call = The pile is empty: there is nobody to call.
laid_face_up = That card was laid face up: it cannot be called.
no_passing = There is no passing: lay a card, true or false, or say `liar`.
no_more_cards = The game's final card has been laid: answer `liar` or `accept`.
name_a_suit = To open a pile, claim a suit as well: `{ $card } claim { $suit }`.
another_suit = The last pile was { $suit }: claim a different suit.
same_suit = This pile is { $suit }: nothing else can be claimed.
card_sets_the_suit = This card goes face up, so it can only claim { $suit }.

## Text form and picture

pile_line = The pile has { $count ->
        [one] 1 card
       *[other] { $count } cards
    }, claimed as { $suit }. The top one is from { $who }.
seen_line = You know that it holds { $cards }.
claims_line = A pile is to be opened. Suits allowed: { $suits }.
says_suit = It's { $suit }!
says_last = My last card…
picks_up_caption = { $who } picks up { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
wins_caption = { $who } is out of cards!
limit_caption = All { COUNT($count, "card") } have been laid
smallest_caption = The smallest hand wins
winners_caption = { $who }
opening_caption = { $who } opens the pile
claimed_caption = Claimed
seen_caption = In the pile
lie_stamp = FALSE
truth_stamp = TRUE

## Reasons

card = card
why_sure_lie = You hold or have seen every card in { $suit }: { $who } is lying.
why_nothing_to_lose = Your last card is false, and would be turned over: calling is your only way to escape the pile.
why_too_many = The others claim { $claimed } cards in { $suit }, and can have had only { $unseen }: someone has lied.
why_stop_them = { $who } has one card left, and may have bluffed to keep a true one for the end.
why_known_liar = Of the { $turned } cards turned over on { $who }, { $lies } were false.
why_else_lie = You have no { $suit }: unless you call, you must lie yourself.
why_cheap_call = The pile is small: a wrong call costs only { COUNT($count, "card") }.
why_accept = The game ends here, and a wrong call would add { COUNT($count, "card") } to your hand.
why_wins = Your last card is true: it wins the game.
why_true_last = Bluff now, and keep { $suit } for your last card, which must be true.
why_longest = No suit that you may claim is longer than your { $count } cards in { $suit }: on later turns, you can follow it without lying.
why_true = A true card risks nothing: whoever calls it picks up { COUNT($count, "card") }.
why_early_bluff = Bluff while it risks only { COUNT($count, "card") }, and keep your { $suit } for a bigger pile.
why_saves = This bluff saves your { $suit } for a later turn.
why_must_lie = You have no { $suit }, so any card is a bluff{ $shortest ->
        [yes] : shed your shortest suit.
       *[no] .
    }
why_rash_call = With { COUNT($unseen, "card") } in { $suit } out of your sight, the count proved no lie, and the call risked { COUNT($count, "card") }.
why_last_is_false = A last card is always turned over: this one was sure to cost you { COUNT($count, "card") }.
why_risky_bluff = That bluff risked a pile of { $count } cards.
why_spends_truth = It left you a last card that is not in { $suit }, and could not end this pile.
