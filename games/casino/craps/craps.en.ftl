name = Craps
aliases = casino craps, bank craps, le craps
pitch = The whole table behind the shooter: 7 or 11 at once, or the point before a 7. And every throw is a new chance to bet.
rules =
    **A round.** First bet on the **Pass line**, which backs the shooter, who throws two dice.
    - **7 or 11** is a natural, and wins at once.
    - **2, 3 or 12** is craps, and loses at once.
    - **Any other total** becomes the point, which is marked on the layout. The shooter throws on until it comes again (won) or until a 7 (lost). The stakes stay in play until then, even if you leave the table.

    **The bands.** { $rapide ->
        [oui] All bets are placed before the first throw, and the dice roll to the end. Those on bands A and B ride on the second throw, and are returned if there is none.
       *[non] While a point is on, you may bet before each throw on band A, band B or both, for that throw alone.
    } A band wins if it lists the total (see the odds below). { $bande_a ->
        [champ] Band A is the casinos' *field*, and pays double on 2 and 12.
       *[miroir] The traditional numbers of band A are lost: ours mirror band B's.
    }

    **The shooter** keeps the dice for as long as they win.{ $banque ->
        [tournante] {" "}They must bet on the pass line.
       *[maison] {""}
    }
how_to_type = { $rapide ->
        [oui] Type `pass 10`, `band a 5` or `band b 5`.
       *[other] Type `pass 10` or, once a point is on, `band a 5` or `band b 5`.
    } Then `confirm`.
score = net { SIGNED($score) }
spots = band a · band b · pass

option_bande_a = Band A
    .value = { $value ->
        [champ] the casino's field, double on 2 and 12
       *[miroir] the mirror of band B
    }
option_rapide = When to bet
    .value = { $value ->
        [oui] all before the first throw
       *[non] before every throw
    }

premier_jet = the pass line
    .label = Pass line
    .note = or the point
    .on_point = before a 7
bande = band { $letter }
    .label = Band { $letter }: { $totals }
    .title = Band { $letter }
    .note = on one throw
    .second = on the 2nd throw
no_second_throw = , as there was no second throw
double = 2 and 12 pay 2
point = Point
