rules_aim = **Aim.** { $deals ->
        [0] Be first to { $target } points, even in the middle of a deal.
        [1] Have the most points after a single deal.
       *[other] Have the most points after { $deals } deals.
    } You score for the combinations in your hand, and then in the play of the tricks. There are 32 cards, from ace down to 7, and no trumps. You have nothing to count: the table declares everything and explains each point.
rules_declarations =
    **Declarations.** The hands are compared three times. Each time only the best one scores; in a tie, nobody does.
    - **Point**: the longest suit, of at least three cards. It scores 1 a card. Equal lengths go by their cards added up: ace 11, court cards 10, the others their number.
    - **Sequences**: cards in a row in one suit. Three (a tierce) score 3, four (a quart) 4, five (a quint) 15, then 16, 17 and 18. The longest wins, or else the highest, and *all* its side's sequences then count.
    - **Trios and quatorzes**: three or four aces, kings, queens, jacks or tens. A trio scores 3, a quatorze 14. Any quatorze beats any trio, or else the highest wins, and *all* its side's sets then count.
    One card may serve in all three. A hand dealt with no court card (**carte blanche**) first scores 10.
rules_play = **Tricks.** You must follow suit, but need not win. The highest card of the suit led takes the trick, and its player leads to the next. { $classic ->
        [yes] Each lead scores 1, each trick taken from the other side's lead 1, and the last trick 1 more. Taking most of the tricks brings 10; taking them all (**capot**) brings 40 instead.
       *[no] Each lead scores 1, each trick taken 1, and the last one 10. Taking every trick (**capot**) brings 40 more.
    }
rules_pic = **Pique and repique.** Reaching { $threshold } in a deal before the other side has scored in it earns a bonus: { $repic } if declarations alone do it (**repique**), { $pic } if it took some play (**pique**).

option_cible = Points to reach
    .value = { $value } points
option_donnes = Number of deals
    .value = { $value ->
        [illimite] as many as it takes to reach the target
        [1] a single deal
       *[other] { $value } deals, with no target
    }
option_compte = Scoring of tricks
    .value = { $value ->
        [classique] classic: 10 for most tricks
       *[livret] 1 a lead, 1 a trick, 10 for the last
    }

## Combinations

run = { $size ->
        [3] tierce
        [4] quart
        [5] quint
        [6] sixième
        [7] septième
       *[8] huitième
    }
holding_point = { $size } { $suit }
    .line = { $size } cards in { $sign } (value { $value })
    .short = { $sign }×{ $size }
holding_sequences = { $run } { $rank ->
        [A] major
       *[other] to the { $ranks }
    }
    .line = { $run } { $rank ->
        [A] major
       *[other] to the { $ranks }
    } { $sign }
    .short = { $run } { $sign }
holding_sets = { $size ->
        [4] quatorze
       *[3] trio
    } of { $ranks }
    .line = { $size ->
        [4] quatorze
       *[3] trio
    } of { $ranks }
    .short = { $size }× { $ranks }
item_point = { $name } (value { $value })
item_sequences = a { $name } ({ $cards })
item_sets = a { $name }
worth = { $points } for { $item }
owned = { $item } in { $who }'s hand

## Narration

category_point = **Point** (longest suit)
category_sequences = **Sequences** (cards in a row)
category_sets = **Trios and quatorzes** (3 or 4 of a kind)
call_point = { $size } cards
call_sequences = a { $run }
call_sets = { $size ->
        [4] a quatorze
       *[other] a trio
    }
called = { $title }: { $eldest } calls { $call }. { $answer ->
        [good] “Good”, says { $dealer }, who cannot match it.
        [not_good] “Not good”, says { $dealer }, who has better.
       *[equal] “Equal”, says { $dealer }.
    } { $result }
called_nothing = { $title }: { $eldest } has none{ $answer ->
        [equal] , and nor has { $dealer }.
       *[other] . { $result }
    }
compared = { $title }: { $won ->
        [yes] { $result }
       *[no] neither team beats the other, so nobody scores.
    }
nobody_scores = Nobody scores.
scores = { $who } { $many ->
        [yes] score
       *[no] scores
    } **{ $points }**{ $count ->
        [one] {" "}for
       *[other] :
    } { $items }.
blanches = **Carte blanche**: { $who } was dealt no court card and scores **{ $points }**.
repic = **Repique!** { $who } { $many ->
        [yes] reach
       *[no] reaches
    } { $threshold } on declarations alone, against 0: **+{ $points }**, making { COUNT($count, "point") }.
pic = **Pique!** { $who } { $many ->
        [yes] reach
       *[no] reaches
    } { $threshold } in the play, against 0: **+{ $points }**, making { COUNT($count, "point") }.
leads = { $who } leads { $card }: +1, making { COUNT($count, "point") }.
takes = { $who } takes the { $last ->
        [yes] last trick
       *[no] trick
    }: +{ $points }, making { COUNT($count, "point") }.
cards = **The cards**: { $who } { $many ->
        [yes] take
       *[no] takes
    } { COUNT($tricks, "trick") }, the majority: **+{ $points }**.
capot = **Capot!** { $who } { $many ->
        [yes] take
       *[no] takes
    } all { COUNT($tricks, "trick") }: **+{ $points }**.
count_line = { $number ->
        [1] { $who }
       *[other] Deal { $number }, { $who }
    }: { $points ->
        [0] nothing.
       *[other] { $rows ->
            [one] **{ $terms }**.
           *[other] { $terms } = **{ $points }**.
        }
    }
term = { $row } { $points }
target = { $who } { $many ->
        [yes] reach
       *[no] reaches
    } { $target } points.
deals_played = { $deals ->
        [1] The deal has
        [2] Both deals have
       *[other] All { $deals } deals have
    } been played.

## Text form and picture

score_line = { $goal }. Score: { $totals }.
row_blanches = carte blanche
row_point = point
row_sequences = sequences
row_sets = trios and quatorzes
    .brelans = trios
    .quatorzes = quatorzes
row_repic = repique
row_leads = leads
row_tricks = tricks
row_pic = pique
row_cards = most tricks
row_capot = capot
this_deal = This deal
