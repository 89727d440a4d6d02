name = Passe anglaise
aliases = english pass, street craps, la passe anglaise, anglaise
pitch = Two dice: 7 or 11 wins on the spot; otherwise, make your point again before a 7 turns up.
rules =
    **A round.** The shooter throws two dice.
    - **7 or 11** is a natural, and wins at once.
    - **2, 3 or 12** is craps, and loses at once.
    - **Any other total** becomes the point. The shooter throws on until it comes again, which wins, or until a 7, which loses. Other totals no longer count.
rules_bet = { $banque ->
        [maison] **The bet.** You back the shooter before the first throw, and the dice then roll to the end. They change hands every round, which makes no difference to the bets.
       *[tournante] **The bet.** The banker is the shooter. The others bet against them before the first throw, and win if the shooter loses; the dice then roll to the end.
    }
rules_knockout = **With no bank: a knockout.** Nothing is staked. In each round everyone shoots for themselves{ $auto ->
        [oui] , and the first tap plays the whole game
       *[non] , with a single tap
    }. Those who lose drop out, unless everyone has lost. The last one left wins; after { $most } rounds, those still in share the win. The net score, kept for the record, counts +1 for each round won and −1 for each lost.
how_to_type = { $banque ->
        [aucune] Type `throw`.
       *[other] Type your stake (`10`), then `confirm`.
    }
score = net { SIGNED($score) }

pour = the shooter
    .label = For the shooter
contre = the shooter losing
    .label = Against the shooter
natural = Natural
    .note = shooter wins
point = Point
    .note = again before a 7
craps = Craps
    .note = shooter loses

## With no bank

ask = Everyone throws their own dice, without waiting: whoever loses drops out.
round = Round { $number } · { $count } still in
by_lot = { $who }'s dice decide nothing, so lots are drawn: { $won ->
        [yes] won
       *[no] lost
    }.
all_win = Everyone has won, so nobody drops out.
all_lose = Everyone has lost, so nobody drops out.
drop_out = { $count ->
        [one] { $who } drops
       *[other] { $who } drop
    } out.
fell = { $who }: out since round { $number }.
end = { $count ->
        [one] Only { $who } is left.
       *[other] { $who } are still level after the last round.
    }
over = Game over
to_throw = to throw
won = won
lost = lost
out = out
