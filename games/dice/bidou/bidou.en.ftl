name = Bidou
aliases = bidú
pitch = Three dice hidden under a cup, a stake, some bluff, and nine penalty jetons to palm off on the others.
rules =
    **Aim.** Avoid the nine penalty jetons: whoever has them all loses the set. { $manches ->
        [1] A single set decides.
       *[other] Two sets are played, then a decider between their losers if they differ.
    } After 20 rounds, the set is lost by whoever has most jetons.

    **The dice.** Everyone throws in secret, up to three times, always all three dice. The last throw counts. How many throws each took is then announced.

    **The stake.** The winner of the previous round bets from 1 jeton up to the ceiling: 9 less the biggest heap{ $plafond ->
        [3] , and never over 3
       *[other] {""}
    }. In turn, each may **call**, **raise**, or **fold** and take half the stake, rounded up. When the ceiling is 1, the dice are shown with no betting.

    **The showdown.** { $players ->
        [3] If two or more hands are still in, they are shown, and the worst
       *[other] If nobody has folded, the hands are shown, and the worse
    } takes the whole stake. Jetons come from the pot, then from the winner{ $players ->
        [3] , then from the third player
       *[other] {""}
    }.

    **The hands**, from best to worst:
    - **Bidou** 2-1-1, **bidet** 2-2-1, then **4-2-1**.
    - **Triples**, from 6-6-6 to 1-1-1. But against 1-1-1, the bidou drops just below it!
    - **Ladders** (two 3s), from 6-3-3 to 3-3-1.
    - **Forks** (two 1s), from 6-1-1 to 3-1-1.
    - **Runs**, from 3-2-1, the best, to 6-5-4.
    - The rest, by their total, then by their highest die.
    Between equal hands, fewer throws wins, then the order of speaking.
how_to_type = With the dice: `throw`, then `reroll` or `stop`. For the stake: `bet 3`, `call` or `fold`.
score = { $score ->
        [0] no set lost
        [one] 1 set lost
       *[other] { $score } sets lost
    }

option_manches = Sets
    .value = { $value ->
        [1] just one
       *[other] two, and a decider
    }
option_plafond = Highest stake
    .value = { COUNT($value, "jeton") }

called = { $dice }{ $kind ->
        [bidou] {" "}(bidou)
        [bidet] {" "}(bidet)
        [brelan] {" "}(triple)
        [echelle] {" "}(ladder)
        [fourchette] {" "}(fork)
        [sequence] {" "}(run)
        [points] {" "}({ COUNT($total, "point") })
       *[other] {""}
    }
place = no. { $place } of { $of }

## Controls

yours = You have { $hand }, which ranks { place }.
ask_throw = { $mine } Stand, or rethrow all three dice ({ $left ->
        [one] last rethrow
       *[other] { $left } rethrows left
    }).
ask_open = { $mine } Name a stake: the worst hand will take that many jetons.
ask_answer = { $mine } The stake is { $bid }: if you call, the worst hand takes it; if you fold, you take { $cost }.
stop_button = Stand
relance_button = 🎲 Rethrow all
tenu_button = Call { $bid }
passe_button = Fold and take { $cost }
bid_button = { $bid ->
        [0] Bet { $stake }
       *[other] Raise to { $stake }
    }

## Narration

coup_begins = Round { $number }: everyone throws in secret, under their cup.
you_throw = Your throw { $throws } of 3: { $hand }.
you_stop = You stand on { $hand }.
count = { $who } in { $throws ->
        [one] 1 throw
       *[other] { $throws } throws
    }
all_stopped = The hands are made: { $counts }.
no_betting = The ceiling is 1: one jeton is at stake, with no betting.
opens = { $who } bets { $bid }.
raises = { $who } raises to { $bid }.
holds = { $who } calls { $bid }.
folds = { $who } folds.
showdown = The cups are lifted: { $hands }.
aces_beat_bidou = Three aces bring the bidou down!
tie = Between equal hands, fewer throws wins, then the order of speaking.
wins = { $who } wins the round.
wins_unseen = { $who } wins the round without showing.
jetons = { $count ->
        [one] 1 jeton
       *[other] { $count } jetons
    }
from_pot = { jetons } from the pot
from_player = { jetons } from { $who }
receives = { $who } takes { $sources } (total: { $held }).
loses_manche = { $who } has all nine jetons and loses the set.
out_of_coups = After { $coups } rounds, { $who } has most jetons and loses the set.
second_manche = Second set: the jetons go back to the pot.
belle = { $who } play the decider: the jetons go back to the pot.
end = { $manches ->
        [1] One set decides, so fewest jetons ranks first.
       *[other] { $who } loses both sets.
    }
end_belle = { $who } loses the decider.

## Refusals

dice_come_first = Betting starts once the hands are made: type `reroll` or `stop`.
all_three_or_none = In bidou you rethrow all three dice or none: type `reroll` or `stop`.
dice_are_final = The hands are made, and it is time to bet: type `bet 3`, `call` or `fold`.
opener_must_bid = You open this round, so you must bet, from 1 to { $ceiling }.
beyond_the_ceiling = The stake goes from 1 to { $ceiling }, this round's ceiling.
raise_must_rise = A raise must be above { $bid }. Otherwise, call or fold.

## Text form and picture

coup_line = Set { $manche }, round { $coup }. Pot: { $pot }. Ceiling: { $ceiling }.{ $bid ->
        [0] {""}
       *[other] {" "}Stake: { $bid }.
    }
seat_line = { $who } ({ $word }). Jetons: { $held }. Sets lost: { $lost }.{ $throws ->
        [0] {""}
       *[other] {" "}Throws: { $throws }.
    }
says_out = sits out
says_fold = folded
says_stake = in for { $stake }
says_throwing = throwing…
says_ready = ready
throws = { $throws ->
        [one] 1 throw
       *[other] { $throws } throws
    }
manche = { $manche ->
        [3] Decider
       *[other] Set { $manche }
    }
coup = Round { $coup }
pot = Pot: { $pot }
ceiling = Ceiling: { $ceiling }
stake = Stake: { $bid }
last_coup = Last round
unseen = not shown

kind_bidou = Bidou
kind_bidet = Bidet
kind_421 = 421
kind_brelan = Triple
kind_echelle = Ladder
kind_fourchette = Fork
kind_sequence = Run
kind_points = By total
total = { COUNT($total, "point") }
held = Jetons
lost_heading = Sets lost
places = no. { $places }

## Advice

to_beat_a_throw = of ending with a hand that beats a single throw
why_stand = { $hand } ranks { place }: a new throw would rank lower { $odds }% of the time.
why_rethrow = { $hand } only ranks { place }: { $left ->
        [one] your last rethrow has
       *[other] your two rethrows have
    } a { $odds }% chance of turning up better.
why_high = Going by the throws and bids, your hand is the best about { $best }% of the time, and the worst { $odds }%: push the stake up.
why_low = Going by the number of throws, your hand is the worst about { $odds }% of the time, and the best { $best }%: keep the stake low.
why_call = Folding costs you { $cost } for certain, while calling costs { $bid } only if your hand is the worst: about { $odds }% of the time, going by the throws and bids.
why_fold = Going by the throws and bids, your hand is the worst about { $odds }% of the time: better to take { $cost } than to risk { $bid }.
why_overbid = A stake of { $stake } was likelier to fall on you than on a rival, if it was called.
