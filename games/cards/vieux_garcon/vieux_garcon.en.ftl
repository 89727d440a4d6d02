name = Old Boy
aliases = old maid, old bachelor, black peter, vieux garçon
pitch = France's Old Maid: draw from your neighbour, lay down your pairs… and pray not to end up with the jack of spades.
rules =
    **Aim.** Empty your hand, and above all do not be left with the jack of spades: he has no partner, and is the Old Boy.

    **Pairs.** A pack of { $paquet } is dealt out, less { $paires ->
        [couleur] the jack of clubs
       *[valeur] the other three jacks
    }. Two cards of the same rank{ $paires ->
        [couleur] , both red or both black,
       *[valeur] , whatever their colour,
    } make a pair, which is laid down for you.

    **On your turn**, you draw a random card from the player before you. Only the two of you know which, unless it makes a pair. The next player then draws from you.

    **The end.** Players rank in the order in which they empty their hands. Whoever is left with the Old Boy loses.

    **Nothing to decide.** { $tirage ->
        [auto] The first draw plays the whole game.
        [manuel] Each draw takes a tap, unless there is only one card to draw.
       *[fin] After the first draw, the game plays itself down to the last nine cards, and whenever there is only one card to draw.
    }
how_to_type = Type `draw`.
score = { $score ->
        [0] empty hand
        [one] 1 card in hand
       *[other] { $score } cards in hand
    }

option_paires = A pair
    .value = { $value ->
        [couleur] same rank, and both red or both black
       *[valeur] two cards of the same rank
    }
option_tirage = Draws
    .value = { $value ->
        [manuel] all by hand
        [auto] automatic after the first
       *[fin] by hand for the last nine cards
    }

ask = { $who } holds out { $count ->
        [one] one last card
       *[other] { $count } cards
    }, face down.
draw_button = Draw a card

dealt = { $who } deals all { COUNT($count, "card") }. Beware of the jack of spades!
lays = { $who } lays down { $count ->
        [one] a pair
       *[other] { $count } pairs
    }: { $pairs }.
draws = { $who } draws a card from { $giver }.
draws_a_pair = { $who } draws from { $giver } and lays down the pair { $pair }.
you_draw = You draw { $card }{ $odd ->
        [yes] : the Old Boy! Keep a straight face…
       *[no] .
    }
you_give = You part with { $card }{ $odd ->
        [yes] : good riddance!
       *[no] .
    }
goes_out = { $who } is out of cards, in { $rank ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $rank }th
    } place.
draw_seen = { $draw } { $card }
left_alone = { $who } is left with the Old Boy.
called_off = The game stops after { $count } draws: { $who } has the Old Boy.

pairs_line = { $count ->
        [0] No pair laid down.
       *[other] Pairs laid down: { $pairs }.
    }
offer = { $who } is about to draw from { $giver }.
offer_caption = draws from
last_caption = Last draw
dealt_caption = After the deal
no_pair_caption = no pair
pair_caption = a pair!
place_caption = { $rank ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $rank }th
    }
pairs_caption = { $count ->
        [0] No pair laid down
        [one] 1 pair laid down
       *[other] { $count } pairs laid down
    }
loser_caption = The Old Boy stays with
