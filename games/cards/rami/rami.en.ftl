name = Rummy
aliases = rami, french rummy
pitch = Draw, build runs and sets, and empty your hand before the others. The traditional game, or today's Rummy 51.
rules =
    **Aim.** Get rid of all your cards before anyone else: that is a **rummy**. Cards left in hand are penalty points.

    **The deal.** 52 cards and a joker, seven cards each. The first player has eight, and only discards one.

    **Melds**
    - A **run**: three or more cards in a row in one suit, such as 5♠ 6♠ 7♠. The ace goes below the 2, never above the king.
    - A **set**: three or four cards of one rank, such as 8♥ 8♣ 8♦.

    **A turn**
    1. **Draw** from the stock, or **take** the top discard.
    2. If you like, **lay** melds, and **add** cards to those on the table, whoever laid them. Nobody sees them yet, and you can undo.
    3. **Discard** a card, but not the one you have just taken, unless it is your last. You may also go out without discarding.
    After two rounds in which nobody has drawn from the stock, you must.
rules_modern =
    **Aim.** Get rid of all your cards before anyone else: that is a **rummy**. Cards left in hand are penalty points.

    **The deal.** Two packs of 52 and four jokers, fourteen cards each. The first player has fifteen, and only discards one.

    **Melds**
    - A **run**: three to thirteen cards in a row in one suit, such as 5♠ 6♠ 7♠. The ace goes below the 2 or above the king, never between them.
    - A **set**: three or four cards of one rank in different suits, such as 8♥ 8♣ 8♦.

    **Opening.** Your first lay of a deal must be worth **51 points** at once, and include a run with no joker. A court card counts 10; an ace 11, or 1 below a 2; a joker, the card it stands for; the rest, their number. As soon as your hand allows, an opening is offered to you.

    **A turn**
    1. **Draw** from the stock. You may **take** the top discard only to table it at once, and never with a single card in hand.
    2. If you like, open. Once you have, **lay** melds and **add** cards to any on the table. Nobody sees them yet, and you can undo.
    3. **Discard** a card: you must always keep one for this, even to go out.
rules_joker =
    **The joker** stands for any card, and never shifts once it is laid. { $forme ->
        [moderne] A meld holds only one.{" "}
       *[livret] {""}
    }{ $echange_joker ->
        [oui] Whoever holds the card it stands for may swap the two, in their turn{ $forme ->
            [moderne] {" "}and after opening. In a set, three suits must be there first: the fourth frees it.
           *[livret] . In a set, any missing suit will do.
        }
       *[non] At this table, it cannot be taken back.
    }
rules_burning = **The burnt card.** When a player takes the discard, the top card of the stock is put aside unseen.
rules_score =
    **Points.** A deal ends with a rummy, or with the turn that empties the stock. Everyone then counts their hand: joker 20, court card 10, ace 1, the rest their number. At 100 points { $rachats ->
        [0] you are out of the game.
       *[other] you are out of the game, unless you **buy back** (limit: { $rachats }) and restart from the highest total still under 100. The first time costs one stake, paid into the pool, and each later time one stake more.
    } If everyone reaches 100, the lowest total goes back to 99.

    **Jetons.** The stake is { $mise } { $mise ->
        [one] jeton
       *[other] jetons
    }. Everyone pays one into the pool at the start, and one to whoever makes a rummy. The pool goes to the last player left or, after deal { $donnes }, to { $rachats ->
        [0] the lowest total.
       *[other] { $revision ->
            [1] the lowest total.
           *[other] whoever bought back least often (if tied, to the lowest total).
        }
    }
rules_modern_score =
    **Points.** The first time the stock runs out, the discards make a new one. The deal ends the second time, or with a rummy. Everyone then counts their hand: joker 20, ace 11, court card 10, the rest their number; 100 for anyone who has not opened. A **straight rummy**, made in the very turn you open, doubles the others' points.

    **Jetons.** The stake is { $mise } { $mise ->
        [one] jeton
       *[other] jetons
    }. Everyone pays one into the pool at the start, and one to whoever makes a rummy. After deal { $donnes }, the lowest total wins and takes the pool.
how_to_type = Type `draw` or `take`, then `lay 5 6 7 spades`, `add 4♠ to 1`,{ $echange_joker ->
        [oui] {" "}`swap 6♦`,
       *[other] {""}
    } `all` or `undo`, and last `discard king of hearts`.{ $forme ->
        [moderne] {" "}To open: `open`, or `lay ♥QKA + 7♠♦♣`. A card taken is used at once: `take add J♣`.
       *[other] {""}
    }
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_forme = Form of the game
    .value = { $value ->
        [moderne] Rummy 51: two packs, fourteen cards
       *[livret] traditional: one pack, seven cards
    }
option_mise = Stake
    .value = { $value ->
        [one] { $value } jeton
       *[other] { $value } jetons
    }
option_rachats = Buy-backs at 100 points
    .value = { $value ->
        [0] none
       *[other] at most { $value }
    }
option_donnes = Number of deals
    .value = at most { $value }
option_echange_joker = A tabled joker
    .value = { $value ->
        [non] stays on the table
       *[oui] can be swapped for the card it stands for
    }
option_brule = Taking the discard
    .value = { $value ->
        [oui] burns a card of the stock, as in a duplicate
       *[non] leaves the stock as it is
    }

## Controls

ask_first = You start, with one card more: tap the one to discard.
ask_draw = { $bar ->
        [too_many_takes] Nobody has drawn from the stock for two rounds: you must.
        [single_card_draws] With a single card in hand, you must draw.
        [no_use] Draw: the top discard does not let you { $opened ->
            [yes] lay anything
           *[no] open
        }.
       *[none] Draw, or take { $card } from the discards.
    }
ask_opening = { $taking ->
        [yes] Draw, or take the discard to open with { $melds }.
       *[no] You can open with { $melds }. Otherwise, tap a card to discard it.
    }
ask_build = Choose your melds: you need { COUNT($least, "point") }, including a run with no joker{ $taking ->
        [yes] , and the top discard
       *[no] {""}
    }. You have { $points } so far.
ask_lay = Lay what you like, then tap a card to discard it.
ask_discard = Tap a card to discard it.
ask_last = Discard your last card for a rummy!
ask_rachat = You have reached 100 points. Buy back to restart from { $total }, or drop out and give up the pool ({ COUNT($pot, "jeton") }).
draw_button = Draw
take_button = Take { $card }
discard_label = Discard { $card }
undo_button = ↩ Undo what I laid
pose_button = { $taking ->
        [yes] Take and lay
       *[no] Lay
    } { $melds }
add_button = { $taking ->
        [yes] Take and add
       *[no] Add
    } { $cards } to no. { $number } ({ $meld })
joker_as = the joker, as { $card },
swap_button = Swap { $card } for the joker in no. { $number }
sweep_button = { $left ->
        [0] Lay everything: rummy!
        [1] Lay all but one card, to discard
       *[other] Lay as much as I can ({ $left } cards left)
    }
open_button = { $taking ->
        [yes] Take and open
       *[no] Open
    } ({ $points } pts)
build_button = Another opening…
more_button = + { $cards } ({ $points } pts)
fewer_button = ✕ { $cards }
lays_menu = { $taking ->
        [yes] Take the discard and lay it…
       *[no] Lay or add cards…
    }
melds_menu = Add a meld…
next_page = More choices (page { $page } of { $pages })…
buy_button = Buy back ({ $price } { $price ->
        [one] jeton
       *[other] jetons
    })
retire_button = Drop out
unopened = Yet to open with { $points }: { $who }.
rachats_line = Buy-backs so far: { $players }.
    .each = { $who } ({ $count })
still_private = The others will not see what you lay until you discard.

## Narration

antes = Everyone pays { $mise } { $mise ->
        [one] jeton
       *[other] jetons
    } into the pool.
deal = { $deals ->
        [1] { $who } starts by discarding a card.
       *[other] **Deal { $number } of { $deals }.** { $who } starts by discarding a card.
    }
draws = { $who } draws{ $last ->
        [yes] {" "}the last card: the deal ends with this turn
       *[no] {""}
    }.
drawn = You get { $card }.
takes = { $who } takes { $card } from the discards.
lays = { $who } lays { $melds }.
opens = { $who } opens with { $melds }.
adds = { $who } adds { $cards } to meld no. { $number }.
swaps = { $who } lays { $cards } on meld no. { $number } and takes its joker.
discards = { $who } discards { $card }.
reshuffled = The stock is empty: the discards make a new one, for the only time this deal.
stock_ran_out = The stock is empty: the deal ends with no rummy.
rami = **Rummy!** { $who } gets { $mise } { $mise ->
        [one] jeton
       *[other] jetons
    } from { $losers ->
        [one] their opponent
       *[other] each opponent
    }.
rami_sec = **Straight rummy!** { $who } gets { $mise } { $mise ->
        [one] jeton
       *[other] jetons
    } from { $losers ->
        [one] their opponent
       *[other] each opponent
    }, and points count double.
counts = { $who } is left with { $cards }: +{ $points }, total { $total }.
never_opened = { $who } never opened: +{ $points }, total { $total }.
spared = Everyone has reached 100: { $who }, with the lowest total, { $count ->
        [one] goes
       *[other] go
    } back to { $total }.
eliminated = { $who } reaches { $limit } points, cannot buy back, and is out of the game.
must_choose = { $who } { $count ->
        [one] reaches
       *[other] reach
    } { $limit } points, and must buy back or drop out.
choice_noted = Noted: you { $buys ->
        [yes] buy back
       *[no] drop out
    }. The choices will be shown together.
buys_back = { $who } buys back for { $price } { $price ->
        [one] jeton
       *[other] jetons
    } and restarts from { $total }.
retires = { $who } does not buy back, and is out of the game.
cagnotte = { $who } { $count ->
        [one] wins
       *[other] share
    } the pool of { COUNT($amount, "jeton") }.
last_standing = Only one player is left in the game.
deals_played = { $deals ->
        [one] The deal is over
        [2] Both deals are over
       *[other] All { $deals } deals are over
    }: { $rachats ->
        [yes] the fewest buy-backs win, then the lowest total.
       *[no] the lowest total wins.
    }

## Refusals

first_turn_is_a_discard = Whoever starts the deal only discards a card.
draw_first = Begin by drawing, or by taking the top discard.
already_drawn = You already have your card for this turn: lay if you like, then discard.
nothing_to_undo = You have laid nothing this turn, and a card that is drawn or taken cannot go back.
too_many_takes = The last { $turns } turns all began with the discard: you must draw from the stock.
single_card_draws = With a single card in hand you cannot take the discard: draw.
only_the_top_discard = Only the top discard can be taken: { $card }.
take_then_lay = Type `take` by itself first, and lay afterwards.
taken_card_is_tabled = You may take { $card } only to table it in the same move{ $opened ->
        [yes] , in a new meld or an old one: `take lay …` or `take add …`.
       *[no] , in your opening: `take open` or `take lay …`.
    }
take_adds_two_at_most = When taking the discard you add only one or two cards; the others may follow.
taken_card_stays = You have just taken { $card }: discard another card.
meld_too_short = A meld has at least three cards.
one_joker_a_meld = A meld holds only one joker.
set_repeats_a_suit = A set never has the same suit twice.
set_too_long = A set has four cards at most, joker included.
ace_is_low = The ace goes below the 2, never above the king.
ace_in_the_middle = The ace begins or ends a run: it cannot sit between the king and the 2.
not_a_meld = { $cards }: these cards are neither of one rank, nor in a row in one suit.
opening_too_low = An opening is worth at least { COUNT($least, "point") }, laid at once; this one makes { $points }.
opening_needs_a_pure_run = An opening must include a run with no joker.
open_first = You must open, with { COUNT($points, "point") }, before touching the melds on the table.
cannot_open = Your hand cannot open: it takes 51 points, including a run with no joker, and a card left to discard.
nothing_to_lay = You have nothing to lay, except perhaps a joker: if so, say where.
keep_a_discard = Keep a card: you go out only by discarding your last one.
no_such_meld = { $count ->
        [0] There is no meld on the table yet.
        [one] The only meld on the table is number 1.
       *[other] The melds on the table are numbered 1 to { $count }.
    }
does_not_fit = { $cards } cannot be added to no. { $number } ({ $meld }) that way.
fits_nowhere = No meld on the table takes { $cards }.
swap_instead = The joker already holds that place. To swap it, type `{ $move }`.
buys_no_joker = No joker on the table stands for { $cards }.
jokers_stay = At this table, a joker that is laid cannot be taken back.
no_joker_there = There is no joker in no. { $number }.
not_the_jokers_card = That joker can only be swapped for { $wanted }.
joker_needs_the_fourth_suit = A set's joker is freed only by the fourth suit: add the third first.
choose_rachat = The deal is over: type `buy back` to stay in, or `drop out`.
no_rachat_now = You buy back only after a deal, on 100 points or more.

## Text form and picture

deal_line = { $deals ->
        [1] Pool: { $pot }.
       *[other] Deal { $number } of { $deals }. Pool: { $pot }.
    }
seat_line = { $who }: { $cards }, total { $total }{ $stack ->
        [0] {""}
        [one] , 1 jeton
       *[other] , { $stack } jetons
    }{ $rachats ->
        [0] {""}
        [one] , 1 buy-back
       *[other] , { $rachats } buy-backs
    }.
out_line = { $who }: out, total { $total }.
shown_line = { $who }'s last counted hand: { $cards }.
piles_line = Stock: { $stock }. Discards, from the top: { $discards }
meld_line = No. { $number }: { $cards }
step_line = { $step ->
        [first] The first turn is only a discard.
        [draw] The turn begins: draw, or take the discard.
       *[lay] The turn is under way: lay cards if you like, then discard.
    }
stock_caption = Stock
discards_caption = Discards
deal_caption = { $deals ->
        [1] This deal
       *[other] Deal { $number }/{ $deals }
    }
cagnotte_caption = Pool: { $pot }
legend = cards
    .points = points
stack_caption = Your jetons: { $stack }
points_caption = { $cards } · { $total } { $total ->
        [one] pt
       *[other] pts
    }
out_caption = out
empty_caption = No meld has been laid yet. Two examples:
run_caption = A run
    .more = { $modern ->
        [yes] 10 + 10 + 10 = 30 points
       *[no] in a row, in one suit
    }
set_caption = A set
    .more = { $modern ->
        [yes] 7 + 7 + 7 = 21 points
       *[no] all of one rank
    }
goal_caption = To open: 51 points, including a run with no joker
showdown_caption = { $deals ->
        [1] End of the deal
       *[other] End of deal { $number }
    }{ $limit ->
        [0] {""}
       *[other] {" "}· limit: { $limit } points
    }
rami_caption = Rummy!

## Reasons

why_buy_back = Buying back keeps you in the game, on { $total }, with a pool of { COUNT($pot, "jeton") } to play for.
why_draw = { $useless ->
        [yes] { $card } makes no meld for you: try the stock.
       *[no] { $card } would leave you no fewer cards to get rid of: try the stock.
    }
why_take = { $at ->
        [0] With { $card }, you can lay { $meld }.
       *[other] { $card } has a place in meld no. { $at }.
    }
why_take_swap = With { $card }, you can take the joker from meld no. { $at }.
why_take_joker = A joker stands for any card: do not let it go.
why_take_pair = { $card } leaves you one card short of a meld, and you have not seen { $outs }.
why_goes_out = This way you empty your hand in this turn: a rummy!
why_open = Open now: to end the deal without opening costs { COUNT($points, "point") }.
why_swap = Your { $card } wins you the joker, which stands for any card.
why_lay_now = The deal may end soon: this takes { COUNT($points, "point") } out of your hand.
why_lay = It takes { COUNT($points, "penalty point") } out of your hand.
why_alone = { $card } goes with none of your loose cards{ $points ->
        [0] .
       *[other] , and would cost { COUNT($points, "point") }.
    }
why_dead = { $card } is waiting in vain: you have already seen { $outs }.
why_keeps = Without { $card }, a meld can still come from { COUNT($count, "card") }{ $listed ->
        [yes] : { $outs }.
       *[no] .
    }
why_costliest = The joker aside, none of your loose cards would cost more than { $card }: { COUNT($points, "point") }.
why_hold_back = { $why } What you could lay can wait: in your hand, nobody can add to it.
why_missed_rami = You could have gone out in this turn.
why_joker_thrown = You threw away a joker, which stands for any card.
why_had_a_place = { $card } had a place in a meld.
why_unlaid = The deal was near its end, and you kept { COUNT($points, "point") } that you could have laid.
why_feeds = That card makes a meld for { $who }, who was seen to take { $cards }.
why_idle_take = { $card } brought you no nearer to a meld, and taking it cost you a draw.
why_fewer = { $better } leaves about { COUNT($count, "card") } fewer to get rid of than { $worse }.
