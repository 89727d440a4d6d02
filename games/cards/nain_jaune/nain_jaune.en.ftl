name = Yellow Dwarf
aliases = the yellow dwarf, nain jaune, lindor
pitch = “Four, no five!” Run your cards up from ace to king, clear the boxes on the board, and don't get caught with the Dwarf.
rules =
    **Aim.** Have the most jetons after { $donnes ->
        [one] a single deal
       *[other] { $donnes } deals
    }. You bring { $bring }, and cannot lose more.

    **The board.** Before each deal, everyone stakes { COUNT($stake, "jeton") } on the five prize cards: { $box1 } on the 10♦, { $box2 } on the J♣, { $box3 } on the Q♠, { $box4 } on the K♥ and { $box5 } on the 7♦, the Yellow Dwarf. Playing a prize card wins its whole box; a box that nobody wins stays for the next deal.

    **A run.** You choose the rank to start from, and the cards climb one by one towards the king, whatever their suits. When you lack the next one (“no 5”), the first player after you who has it carries on. All this happens by itself, and prize cards go first. After a king, or when nobody can go on, whoever played last starts a new run. Everyone has { $hand } cards; the { $talon } left out of the deal make the gaps.

    **As soon as a hand is empty**, you settle up:
    - everyone pays the winner { $paiement ->
        [cartes] { $mise } for each card left in their hand
       *[points] the points left in their hand (1 for an ace, 10 for a court card, face value for the rest){ $mise ->
            [1] {""}
           *[other] , times { $mise }
        }
    };
    - anyone still holding a prize card pays into its box as much as it held;
    - **grand opera**: a winner who played a whole hand with nobody else playing in between first takes the whole board.
    A player who is short pays what they have.

    **The end.** After the last deal, or as soon as someone cannot stake, what is left on the board is shared among all.
how_to_type = Type the rank that starts the run: `5`, `jack`, `ace`.
score = { $score ->
        [one] { $score } jeton
       *[other] { $score } jetons
    }

option_donnes = Number of deals
    .value = { $value ->
        [auto] one for each player
        [1] 1 deal
       *[other] { $value } deals
    }
option_paiement = Cards left in hand
    .value = { $value ->
        [cartes] one jeton a card
       *[points] one jeton a point
    }
option_mise = Stakes
    .value = { $value ->
        [1] ordinary
       *[other] multiplied by { $value }
    }

ask_ahead = You can choose ahead, in secret, where your next run of this deal will start.
ask = Which rank starts your run? Each button shows how far your own hand takes it{ $starred ->
        [yes] ; a ★ wins a box.
       *[no] .
    }

## Narration

deals = { $deals ->
        [1] Everyone
       *[other] Deal { $number } of { $deals }: everyone
    } stakes { COUNT($stake, "jeton") }, and { $who } starts.{ $number ->
        [1] {" "}Runs play themselves: you only choose where to start your own.
       *[other] {""}
    }
lacks = { $who } plays { $cards }: “no { $wanted }”.
nobody = { $who } plays { $cards }: “no { $wanted }”, and nobody can go on.
king = { $who } plays { $cards } and keeps the lead.
goes_out = { $who } plays { $cards } and is out of cards!
wins_a_box = ★ { $who } wins the { COUNT($count, "jeton") } in the { $card } box.
wins_the_dwarf = ★ The Yellow Dwarf! { $who } wins his { COUNT($count, "jeton") }.
opera = Grand opera! { $who } played a whole hand in one go{ $count ->
        [0] .
       *[other] , and takes the { COUNT($count, "jeton") } on the board.
    }
pays = { $who } is left with { $cards } and pays { $paid } { $paid ->
        [one] jeton
       *[other] jetons
    } to { $winner }{ $fines }{ $short ->
        [yes] , having no more.
       *[no] .
    }
fine = , plus { $count } into the { $card } box
boxes_shared = The { COUNT($count, "jeton") } left on the board are shared.
all_dealt = { $count ->
        [one] The deal is over.
       *[other] The { $count } deals are over.
    }
cannot_stake = Someone no longer had the { COUNT($stake, "jeton") } to stake: the game stops.

rank_not_held = You hold no { $rank }. You can start from { $held }.

## Text form and picture

deal_caption = { $deals ->
        [1] This deal
       *[other] Deal { $number }/{ $deals }
    }
box = { $count } on { $card }
boxes_line = Board: { $boxes }.
stacks_line = Jetons: { $stacks }.
spell = { $who } { $cards }
run_line = Run: { $spells }.
settled_line = { $number ->
        [1] Settlement of the deal:
       *[other] Settlement of deal { $number }:
    }
without_caption = no { $rank }
settled_caption = { $number ->
        [1] { $who } won the deal
       *[other] { $who } won deal { $number }
    }
first_caption = { $who } starts the first run
won_caption = won

## Reasons

starting = starting from { $card }
why_out = This run empties your hand, and wins the deal.
why_box = You are sure to play { $cards }, for { COUNT($count, "jeton") }.
why_king = You get rid of { $cards }, and the king keeps the lead.
why_gap = No { $rank } can be left in another hand, so you keep the lead.
why_ace = No run ever reaches an ace: it goes only if you start from it.
why_lowest = Start from your lowest card: the run may come back to your others as it climbs.
why_long = You get rid of { $count } cards in a row: { $cards }.
why_towards = The run climbs towards your { $card }, a prize card.
why_skips_prize = This run started above your { $card }, whose box held { COUNT($count, "jeton") }.
why_skips = This run left your { $card } behind, and might not give you the lead again.
