name = Mistigri
aliases = pam, pamphile
pitch = Ante up, change your cards and save at least one trick. The jack of clubs beats all, and five of a suit sweep the pot.
rules =
    **Aim.** Have the most jetons after { $donnes ->
        [one] a single deal
       *[other] { $donnes } deals
    }. You must take at least one trick in every deal, or pay.

    **The deal.** Everyone puts { $ante } in the pot and gets five cards. The next is turned up: its suit is **trumps**. The order is king, queen, jack, **ace**, 10, 9, 8, 7{ $players ->
        [4] , 6
       *[other] {""}
    }. The jack of clubs is the **Mistigri**: it beats everything, and always counts as a trump.

    **The exchange.** Each player, once, changes 0 to 5 cards, as long as the stock lasts.

    **The flush.** After the exchanges, five cards of one suit sweep the whole pot and end the deal. Between two flushes, the one in trumps wins, or else the highest cards.{ $joker ->
        [oui] {" "}The Mistigri completes four cards of any suit.
       *[non] {""}
    }

    **Tricks.** The player on the dealer's left leads. You must follow suit, and play higher if you can. With none of the suit, you must trump if you have a trump high enough to win; otherwise play what you like.

    **Payment.** { $paiement ->
        [levee] Each trick takes a fifth of the pot.
       *[joueur] Whoever took at least one trick takes { $ante } back from the pot.
    } Whoever took none pays { $ante } into it. What is not won stays for the next deal; at the end, the game's biggest taker of tricks collects what is left.
how_to_type = To exchange, type your cards (`discard 7♦ 8♣`) or `stand`. To play, one card: `queen of spades`, `QS` (s spades, h hearts, d diamonds, c clubs).
score = { $score ->
        [one] { $score } jeton
       *[other] { $score } jetons
    }

option_mise = Stake
    .value = { $value ->
        [one] { $value } jeton
       *[other] { $value } jetons
    }
option_donnes = Number of deals
    .value = { $value ->
        [auto] two for each player
        [one] one deal
       *[other] { $value } deals
    }
option_paiement = Payment
    .value = { $value ->
        [levee] a fifth of the pot a trick, for five stakes
       *[joueur] one stake to whoever takes a trick
    }
option_joker = Mistigri in a flush
    .value = { $value ->
        [oui] it completes any suit
       *[non] it completes trumps only
    }

ask_exchange = { $flush ->
        [yes] You have a flush! Keep your cards to sweep the pot.
       *[no] Tap the cards to change, { $most } at most, or keep them all. Trumps and kings take tricks; five of a suit sweep the pot.
    }
the_card = { $card } (the Mistigri)
small_print = -# { $line }
reminder = The Mistigri, J♣, is the highest trump. Then: king, queen, jack, ace, 10…

antes = Everyone antes { $ante } { $ante ->
        [one] jeton
       *[other] jetons
    }: the pot holds { $pot }.
stock_is_empty = The stock is empty: no exchange for { $who }.
flush = **Flush!** { $who } shows { $cards }.
flush_wins = { $who } { $count ->
        [one] sweeps
       *[other] share
    } the pot of **{ $pot }**.
settles = { $tricks ->
        [0] { $who } won no trick and pays { COUNT($amount, "jeton") } into the pot.
       *[other] { $who } won { COUNT($tricks, "trick") } and { $paiement ->
            [levee] takes { COUNT($amount, "jeton") } from the pot, a fifth for each.
           *[joueur] gets their ante back, { COUNT($amount, "jeton") }.
        }
    }
last_pot = With { COUNT($tricks, "trick") } in the game, { $who } { $count ->
        [one] takes
       *[other] share
    } the last pot, of **{ $pot }**.
pot_is_shared = The pot of { $pot } is shared among all.
over = { $deals ->
        [one] The deal has been played.
        [2] Both deals have been played.
       *[other] All { $deals } deals have been played.
    }

pot_line = Pot: { $pot }. Jetons: { $stacks }. Deals to play in all: { $deals }.
taken_line = Tricks in the whole game: { $tricks }.
turned_line = Turned card: { $card }.
exchange_line = Cards to exchange: 0 to { $most }.
exchanged = { $count ->
        [0] keeps all
       *[other] changes { $count }
    }
stacks = Jetons
pot = Pot: { $pot }
taken = Tricks in all
flush_of = { $who }'s flush

why_flush = You have a flush: unless someone has a better one, it sweeps the pot of { $pot }.
why_flush_draw = You keep only { $suit }: your chance of a flush, for the pot of { $pot }, is about { $odds }%.
why_breaks_flush = You broke up a flush, with { $pot } in the pot.
