month = { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
season = Saison { DE($month) }
event = { $kind ->
        [evening] Soirée jeux
        [league] Ligue ({ $game })
       *[other] Tournoi ({ $game })
    }, { $month }
won = { $medal } { $contest } : { $place ->
        [1] 1ʳᵉ
       *[other] { $place }ᵉ
    } place sur { $among }

## A month's end

champion = 👑 **La saison { DE($month) } est finie.** { $count ->
        [one] { $who } la remporte !
       *[other] { $who } la remportent à égalité !
    }
by_wins = Victoires classées du mois
more = …et { $count } de plus.
anew = -# Une nouvelle saison commence : tout le monde repart de zéro.

## The roll of honour

roll = ### Palmarès
line = { $mark } **{ $who }**
    -# { $contest }
others = { $count } de plus
nobody = Personne pour l'instant. Qui a le plus de victoires classées à la fin d'un mois remporte la saison. Les vainqueurs des tournois et des soirées y figurent aussi.
shelf = Trophées
button = Boutons
    .roll = Palmarès
    .month = Saison en cours
