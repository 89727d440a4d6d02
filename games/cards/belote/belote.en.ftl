name = Belote
aliases = belotte
pitch = Two against two: choose trumps, where the jack and the 9 rule, and outscore the other team. Classic, or with an auction: coinche.
rules =
    **Aim.** Two teams, with partners face to face. The one that chooses trumps must make more points than the other.

    **The cards**, from the highest:
    - in trumps: **jack** (20 points), **9** (14), ace (11), 10 (10), king (4), queen (3), 8, 7;
    - elsewhere: **ace** (11), **10** (10), king (4), queen (3), jack (2), 9, 8, 7.
    The last trick adds 10, for 162 points in all. It adds 100 for a *capot*, when one team takes all eight tricks.

    { $forme ->
        [coinche] **The auction.** Everyone has eight cards. In turn, pass or name trumps and a higher contract than the last: 80 to 160 by tens, then capot (250). You may bid after passing; three passes end the auction. On their turn an opponent may **coinche** (× 2), which stops it; the takers may then **surcoinche** (× 4).
       *[classique] **Taking.** Everyone has five cards, and one is turned up. In turn, pass or **take**, which makes its suit trumps. If all pass, you may take in another suit in a second round. The taker gets the turned card and two more, the others three.
    } If nobody takes, the cards are dealt again.
rules_play =
    **A trick.** The highest trump wins, or else the highest card of the suit led.
    - You must **follow suit**. In trumps you must also **go higher**, even over your partner.
    - With none of the suit, play anything if your partner is winning.
    - Otherwise you must **trump**, or overtrump. If your trumps are too low, { $forme ->
        [coinche] play anything.
       *[classique] you must still play one.
    }

    **The belote.** The king and queen of trumps in one hand are worth 20 points, even in defeat.{ $annonces ->
        [oui] {" "}**Melds**: four jacks 200, four 9s 150, four aces, 10s, kings or queens 100; a run of five 100, of four 50, of three 20, in the order 7 8 9 10 J Q K A. A card serves one meld. After the first trick, the team with the highest shows and counts all its own; between equal runs the top card decides, then trumps, or else nobody counts any. A team that takes no trick hands them over.
       *[non] {" "}There are no other melds.
    }
rules_score =
    **Scoring.** { $forme ->
        [coinche] The takers must reach their contract **and** make more than the defence, counting belote and melds. They then score their points plus the contract, and the defence its points. After a failure or a coinche, the winners score 160 (250 if the takers won every trick), the contract, the melds and their belote, all multiplied; the losers score only their belote. Scores are rounded to tens.
       *[classique] If the takers make more than the defence, counting belote and melds, each team scores its points. If they make less, they are *down*: the defence scores 162 (252 for a capot) and the melds. A tie is a *litige*: the defence scores its points, and the takers' go to the winners of the next deal.
    }

    **The end.** The leading team wins once it has { $target } points; play stops after deal { $donnes } at the latest.

    **Our choices.** All else follows the French Belote Federation. Play goes clockwise. Belote and melds are declared for you. You cannot win on a deal in which you fail, or take no trick. Three deals thrown in running count as one.{ $forme ->
        [coinche] {" "}There is no no-trumps, all-trumps or litige, and no contract between 160 and capot.
       *[classique] {""}
    }
how_to_type = Type a card: `J♥`, `ace of spades`, `7d`. Before the play: { $forme ->
        [coinche] `90 hearts`, `capot spades`, `pass`, `coinche` or `surcoinche`.
       *[classique] `take`, `pass` or, in the second round, `trumps spades`.
    }
score = { COUNT($score, "point") }

option_forme = Form
    .value = { $value ->
        [coinche] coinche, with an auction
       *[classique] classic
    }
option_annonces = Melds
    .value = { $value ->
        [oui] runs and fours of a kind
       *[non] the belote only
    }
option_cible = Game to
    .value = { $value ->
        [auto] 1,000 points, or 2,000 at coinche
       *[other] { $value } points
    }
option_donnes = Number of deals
    .value = { $value } at most

## Controls

ask_take = Do you take in { $suit }? You would get { $card }, and your team would have to make more points than the other.
ask_another = Second round: do you take in another suit? You would still get { $card }.
ask_bid = { $least ->
        [250] Bid a capot, or pass.
       *[other] Choose trumps to bid { $least } or more, or pass.
    }
ask_amount = How many points will your team make in { $suit }, out of 162?
ask_over_capot = Nothing outbids a capot: do you coinche?
ask_surcoinche = Your contract is coinched, and counts double. Do you surcoinche, to make it count four times?
button_take = Take in { $suit }
button_coinche = Coinche
button_surcoinche = Surcoinche

## Narration

turns = The turned card is { $card }.
takes_up = { $who } takes in { $suit }, and gets { $card }.
bids = { $who } bids { $bid }.
coinches = { $who } coinches!
surcoinches = { $who } surcoinches!
contract = { $who } play { $bid }{ $times ->
        [2] , coinched (× 2).
        [4] , surcoinched (× 4).
       *[1] .
    }
belote = { $who }: “Belote!”
rebelote = { $who }: “Rebelote!”
declares = { $who } declares { $kind ->
        [tierce] a run of three
        [cinquante] a run of four
        [cent] a run of five
       *[carre] four of a kind
    }.
shows = { $who } shows { $cards }: a meld of { $points }.
annonces_level = The best melds are equal: none counts.
takes = { $who } takes the trick: { COUNT($points, "point") }.
takes_last = { $who } takes the last trick: { COUNT($points, "point") }, { $capot ->
        [yes] and 100 for the capot!
       *[no] and 10 for last.
    }
counts = { $who } make { $ours }, against { $theirs }.
of_belote = { $points } for the belote
of_annonces = { $points } in melds
made = **Contract made{ $bid ->
        [0] {""}
        [250] {" "}(capot)
       *[other] {" "}({ $bid })
    }.** { $takers } score { $ours }, { $defence } { $theirs }.
failed = **Down!** { $defence } score { $theirs }, { $takers } { $ours }.
litige = **Litige.** { $defence } score { $theirs }; { $held } points await the winners of the next deal.
litige_paid = That includes the { $points } points of the litige.
target = { $who } reach { $target } points.
not_like_that = { $who } have { $target } points, but nobody wins by failing, or without a trick.

## Refusals

take_or_pass = In the first round you take in { $suit }, or pass: `take` or `pass`.
another_suit = In the second round, name a suit other than { $suit }, or pass.
bid_or_pass = { $least ->
        [250] Only a capot is left to bid: `capot hearts`, or `pass`.
       *[other] Bid trumps and a contract, from { $least } to 160 by tens or capot: `{ $least } hearts`. Or else pass.
    }
nothing_over_capot = Nothing outbids a capot.
nothing_to_double = You may coinche only an opponent's bid, and surcoinche only after a coinche.
answer_the_coinche = The coinche has ended the auction: `surcoinche` or `pass`.
play_a_card = Trumps are chosen: you must play a card.

## Text form and picture

order = -# Trumps: J (20), 9 (14), A (11), 10, K (4), Q (3). Other suits: A (11), 10, K (4), Q (3), J (2).
target_line = Game to { $target } points.
held_line = Held by a litige: { $points } points.
taker_line = { $who } took.
count_line = In this deal, { $who } have { $points }.
has_taken = taker
round_title = { $second ->
        [yes] Second round
       *[no] First round
    }
round = { $second ->
        [yes] not { $suit }
       *[no] in { $suit }?
    }
auction_title = Auction
no_bid = from 80 up
bubble_coinche = coinche
count_title = { $held ->
        [0] Points made
       *[other] Litige: { $held }
    }

## Reasons

side_aces = { $aces ->
        [0] no side ace
        [one] one side ace
       *[other] { $aces } side aces
    }
why_bid = In { $suit } you have { $trumps } for trumps, and { side_aces }.
why_pass = In { $suit } you would have only { $trumps } for trumps, and { side_aces }: that is too little.
why_support = Your partner has bid { $suit }, and you bring { $cards }.
why_leave_it = You have nothing more to add to { $who }'s bid.
why_no_overbid = Your hand is worth neither a bid over { $bid } nor a coinche.
why_coinche = With { $cards }, you can get in the takers' way.
why_no_surcoinche = Your contract already counts double: a surcoinche would double a failure too.
why_no_tops = In { $suit } you had neither the jack nor the 9.
why_trump_to_taker = Your partner { $who } took: lead a trump, { $card }, to help draw the defence's.
why_not_their_trumps = By leading a trump you did the work of the taker, { $who }.
