jetons = { $round ->
        [yes] { COUNT($whole, "jeton") }
       *[no] { $whole },{ $cents } { $whole ->
            [one] jeton
           *[other] jetons
        }
    }
mean = { $side ->
        [gain] un gain de { $amount }
        [loss] une perte de { $amount }
       *[none] un résultat nul
    }
chance = { $stake } sur { $spot } gagne { $wins } fois sur { $out_of }
others = , avec { $stake } de plus ailleurs
chances = { $chances }{ $more }

why_bet = Une mise de { $chances }, et paie { $pays } contre 1 : { $edge }, soit en moyenne { $cost }.{ $rank ->
        [same] {" "}Tous les paris se valent ici.
        [best] {" "}Aucun autre pari ne fait mieux.
       *[none] {""}
    } Aucune martingale n'y change rien.
why_slip = Votre mise de { $chances }. Cela donne en moyenne { $cost }, quels qu'aient été les coups précédents.
why_rides = Désormais, votre mise de { $chances }, et reste en jeu toute seule. { $more }
why_no_more = Rien n'oblige à miser sur ce jet : sur les bandes, { $edge }.
why_throw = Les jeux sont faits, et la façon de lancer ne change rien aux chances.
why_broke = Vous n'avez plus de jetons ici, et recaver ne rendrait pas les chances meilleures.

tally = Sur { COUNT($staked, "jeton") } en jeu, le calcul vous donnait en moyenne { $mean }. Votre bilan est de { SIGNED($net) } : { $side ->
        [gain] la chance vous a valu { $luck }
        [loss] la malchance vous a coûté { $luck }
       *[none] exactement cela
    }.
