name = Donkey
aliases = the donkey, dunce, âne, l'âne
pitch = Build the four suits from ace to king, block your neighbours, and leave the donkey's ears to whoever keeps most cards.
rules =
    **Aim.** Empty your hand before anyone else. All 52 cards are dealt, and each of the four aces starts a pile.

    **On your turn**, play { $par_tour ->
        [toutes] every card
       *[une] one card
    } that continues a pile in its suit: the 2 on the ace, the 3 on the 2, and so on up to the king. If you can, you must; if not, you pass.

    **The end.** As soon as a hand is empty, the others count their cards. Whoever has most is the donkey.

    **What happens by itself.** { $par_tour ->
        [toutes] Everything: with nothing to decide, the first tap plays the whole game.
       *[une] After the opening turn, the table passes for you, and plays { $carte_forcee ->
            [clic] your last card.
           *[auto] your card when it is the only one possible.
        }
    }

    **A tip**, when you have a choice: push the suits in which you hold high cards, and keep the cards that block the others for as long as you can.
how_to_type = { $par_tour ->
        [toutes] Type `play` to lay every card that you can, or `pass`.
       *[other] Type a card (`5♥`, `5h`, `queen of spades`) or `pass`.
    }
score = { $score ->
        [0] empty hand
        [one] 1 card in hand
       *[other] { $score } cards in hand
    }

option_par_tour = Each turn
    .value = { $value ->
        [toutes] every playable card
       *[une] a single card
    }
option_carte_forcee = Only one playable card
    .value = { $value ->
        [clic] you play it yourself, and reveal nothing
       *[auto] the table plays it and says so
    }

ask_ahead = You can choose your next cards ahead, in secret.
ask_card = Which pile do you continue?
ask_passe = None of your cards continues a pile.
ask_joue = Everyone plays all they can: one tap runs the whole game.
passe_button = Pass
joue_button = Play the game

dealt = The cards are dealt, and the four aces start the piles.
plays = { $who } plays { $cards }.
must_play = { $who } has no choice but { $cards }.
passes = { $who } passes.
ends = { $who } is out of cards. { $count ->
        [one] { $donkeys } is the donkey.
       *[other] { $donkeys } are the donkeys.
    }

all_go_together = At this table all playable cards go down together: type `play`.
one_card_a_turn = You play one card a turn: say which.
must_play_if_able = You cannot pass when you can play, and you hold { $cards }.
must_continue_a_pile = Too early for { $card }: its pile needs { $awaited }.

piles_line = On the piles: { $tops }. Cards needed: { $awaited }.
awaits_caption = next { $card }
complete_caption = done
donkey_caption = Donkey's ears for

## Reasons

card = card
why_push = Push this pile: before your { $last } can go, the others must add { COUNT($count, "card") } to it.
why_king = A king ends its pile, so it frees no card for the others.
why_own_next = After { $card } comes your own { $following }: the others gain nothing.
why_block = It lets you keep { $card }, which blocks { COUNT($count, "card") } in other hands and none in yours.
why_unblocks = { $card } was blocking { COUNT($count, "card") } in other hands, and none in yours.
