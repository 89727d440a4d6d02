name = Manille
aliases = la manille
pitch = The French café game: the 10 beats the ace, you must win when you can, and you may question your partner.
rules =
    **Aim.** Take points in tricks. Four play, with eight cards each.

    **The cards**, from high to low: the **10** (the manille, 5 points), the **ace** (the manillon, 4), king (3), queen (2), jack (1), then 9, 8 and 7, which are worth nothing. Each trick adds 1 point, so a deal holds 68.

    **A trick.** Everyone plays a card. The highest trump wins or, with no trump played, the highest card of the suit led; its player leads the next trick.
    - You must always **follow suit**.
    - If an **opponent** is winning the trick, you must take it when you can: **play higher** in the suit or, with none of it, **trump** or overtrump.
    - If **your side** is winning it, you need not play higher{ $coupe ->
        [toujours] ; but with none of the suit you must still trump, unless your partner has.
       *[adversaire] , nor trump.
    }
rules_parlee =
    **Spoken manille.** Two teams, partners face to face. Trumps are the suit of the dealer's last card, which all get to see; { $retourne ->
        [toute] the dealer's team scores its value.
       *[manille] if it is a 10, the dealer's team scores 5.
    }

    You may say anything, as long as the whole table hears it. Before leading, you may ask your partner **one question**: how many cards they hold in a suit, or which is their highest. The answer is always true, and public. On your turn you may also **show your hand** to everyone.
rules_muette =
    **Silent manille.** Two teams, partners face to face, and not a word about the cards. Trumps are the suit of the dealer's last card, which all get to see; { $retourne ->
        [toute] the dealer's team scores its value.
       *[manille] if it is a 10, the dealer's team scores 5.
    }
rules_coinchee =
    **Manille coinchée.** Two teams, partners face to face, and not a word about the cards. The dealer chooses trumps, or *no trumps*, or leaves the choice to their partner. Either opponent may then **double** (*coincher*): the deal counts twice, whoever wins it.{ $sans_atout_double ->
        [oui] {" "}At no trumps it counts twice already, so four times if doubled.
       *[non] {""}
    }
rules_encheres =
    **Auction manille.** There are no teams. In turn, pass (for good) or bid the points that you will take by yourself, from 20 to 68 and always above the last bid. The highest bidder chooses trumps, leads, and plays against the other three, who are allies for the deal. A contract that is made scores its bid and no more; if it fails, each ally scores a third of it.
rules_end =
    **The score.** { $forme ->
        [encheres] The game stops once someone reaches { $target } points
       *[other] The team that takes more than 34 in a deal scores the excess. The game stops once a team reaches { $target } points
    }, or after deal { $donnes } at the latest, and the highest total wins.
how_to_type = Type a card: `10♦`, `ace of spades`, `7d`.{ $forme ->
        [muette] {""}
        [coinchee] {" "}Before the play: `trumps spades`, `no trumps`, `pass` or `double`.
        [encheres] {" "}In the bidding: `32` or `pass`, then `trumps spades`.
       *[parlee] {" "}To talk: `how many hearts`, `highest clubs` or `show`.
    }
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_forme = Form
    .value = { $value ->
        [muette] silent
        [coinchee] coinchée, with doubling
        [encheres] auction, each for themselves
       *[parlee] spoken
    }
option_cible = Game to
    .value = { $value ->
        [auto] 50 points, or 100 with an auction
       *[other] { $value } points
    }
option_donnes = Number of deals
    .value = { $value } at most
option_retourne = The turned card scores
    .value = { $value ->
        [toute] its value, whatever it is
       *[manille] only if it is a 10
    }
option_coupe = Duty to trump
    .value = { $value ->
        [toujours] even a partner's card
       *[adversaire] only an opponent's card
    }
option_sans_atout_double = No trumps
    .value = { $value ->
        [oui] counts double
       *[non] counts once
    }

## Controls

ask_bid = How many of the 68 points will you take, with trumps of your choice and against the other three? A pass is final.
ask_trumps = Choose trumps.
ask_trumps_or_pass = Choose trumps, or pass to let your partner choose.
ask_coinche = Do you double? The deal would count twice, for whichever team wins it.
ask_question = What do you ask your partner? The whole table will hear the answer.
ask_show = The whole table, opponents included, will see your cards until the deal ends.
button_passe = Pass
button_coinche = Double
button_sans_atout = No trumps
button_montre = Show everyone my hand
button_showing = Show my hand…
button_question = Ask a question…
button_combien = How many { $suit }?
button_meilleure = Highest { $suit }?
button_other = Another bid…
bid_field = Your bid, from { $least } to { $most }

## Narration

turn_up_scores = That card scores { $points ->
        [one] { $points } point
       *[other] { $points } points
    } for { $who }.
bids = { $who } bids { $points }.
passed_out = Everyone has passed: nobody scores this deal.
wins_bidding = { $who } plays against the other three, and must take { COUNT($points, "point") }.
passes_trumps = { $who } lets { $partner } choose trumps.
names = { $who } chooses trumps: { $suit }.
names_no_trump = { $who } chooses to play with no trumps.
sealed = { $coinche ->
        [yes] You double.
       *[no] You pass.
    } The table will be told once your partner has answered.
coinches = { $count ->
        [0] Nobody doubles.
        [one] { $who } doubles the deal!
       *[other] { $who } double the deal!
    }
shows = { $who } shows their hand: { $cards }.
asks = { $who } questions { $partner }, who answers: “{ $answer }”
answer_highest = My highest card in { $suit } is { $card }.
answer_count = { $count ->
        [0] I have no { $suit }.
        [one] I have one card in { $suit }.
       *[other] I have { $count } { $suit }.
    }
takes = { $who } takes the trick: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
team_scores = { $who } take { COUNT($points, "point") } and score { $times ->
        [1] { $points } − 34
       *[other] ({ $points } − 34) × { $times }
    } = { $score }.
level = 34 all: nobody scores.
made = { $who } takes { COUNT($points, "point") }, makes the contract and scores { $bid }.
failed = { $who } takes only { $points } of the { COUNT($bid, "point") } bid: the other three score { COUNT($each, "point") } each.
target = { $who } { $count ->
        [one] reaches
       *[other] reach
    } { $target } points.

## Refusals

bidding_first = The bidding is not over: bid a number of points, or pass.
bid_out_of_range = A bid must now be from { $least } to { $most }.
trumps_first = You must choose trumps: spades, hearts, { $bare ->
        [yes] clubs, diamonds or no trumps.
       *[no] clubs or diamonds.
    }
coinche_first = First say whether you double: `double` or `pass`.
play_a_card = The card play has begun: you must play a card.
no_talk = Showing your hand and asking questions belong to spoken manille only.
already_shown = The whole table can already see your hand.
only_the_leader_asks = You may ask a question only before leading to a trick.
one_question = One question a trick: now you must lead.

## Text form and picture

order = -# Cards rank 10 (5 points), ace (4), king (3), queen (2), jack (1), then 9, 8, 7.
totals_line = Score: { $totals }.
target_line = Game to { $target } points.
bid_line = Highest bid: { $points }, by { $who }.
no_trump_line = There are no trumps.
multiplier_line = The deal's score is multiplied by { $times }.
taken_line = Points taken: { $points }.
answer_line = { $who }, before trick { $trick }: “{ $answer }”
taken_title = { $times ->
        [1] Taken, out of 68
       *[other] Taken (× { $times })
    }
contract_title = Contract
contract = { $points } of { $bid }
undecided = to be chosen

## Reasons

with_no_trump = with no trumps
with_trumps = with { $suit } as trumps ({ $cards })
why_trumps = Your hand does best { $trumps }: your side can expect about { $points } of the 68 points.
why_pass_trumps = Your best choice promises only about { $points } of the 68 points: your partner may have better.
why_coinche = Your team can expect about { $points } of the 68 points, which is more than half.
why_no_coinche = Your team can expect about { $points } of the 68 points: too few to risk a double.
why_bid = By the robot's estimate, your chance of taking { $points } points alone is about { $odds }%.
why_no_bid = By the robot's estimate, even a bid of { $points } would fail at least one time in two.
