name = Whist
aliases = whist classique, wist, whisk
pitch = L'ancêtre du bridge, sans enchères : deux équipes, un atout tiré au sort et treize plis à se disputer.
rules =
    **But.** Vous jouez à deux contre deux, avec la personne assise en face de vous. Il s'agit de faire plus de plis que l'autre équipe.

    **La donne.** Chacun reçoit treize cartes. La dernière du donneur est retournée : sa couleur devient l'**atout**, qui bat les trois autres. Dans chaque couleur, l'ordre est as, roi, dame, valet, puis du 10 au 2.

    **Un pli.** Le voisin de gauche du donneur pose la carte de son choix, puis chacun en joue une à son tour. Il faut **fournir**, c'est-à-dire jouer la couleur demandée. Si vous n'en avez pas, vous êtes libre : coupez avec un atout, ou débarrassez-vous d'une carte. Le plus fort atout remporte le pli ; sans atout, c'est la plus forte carte de la couleur demandée. Qui remporte un pli entame le suivant.

    **Les points.** Après treize plis, l'équipe qui en a le plus marque un point par pli au-delà du sixième : huit plis valent 2 points. Les treize font un **chelem**. { $cible ->
        [1] L'équipe qui marque gagne aussitôt.
       *[other] La première équipe à { $cible } points gagne.
    }{ $manches ->
        [3] {" "}Cette table joue en **robre** : il faut gagner ainsi deux manches.
       *[other] {""}
    }

    On ne parle pas de ses cartes, même à son partenaire.
how_to_type = Tapez une carte : `7♦`, `7 carreau`, `dame de pique`, ou en abrégé `7k`, `Dp` (p pique, c cœur, k carreau, t trèfle).
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
manches_won = { $score ->
        [one] { $score } manche
       *[other] { $score } manches
    }

option_cible = Fin de la manche
    .value = { $value ->
        [1] après une seule donne
       *[other] à { $value } points
    }
option_manches = Manches
    .value = { $value ->
        [3] un robre, en deux manches gagnantes
       *[other] une seule
    }

team_scores = { $who } font { COUNT($tricks, "pli") } et marquent { $points ->
        [one] { $points } point
       *[other] { $points } points
    } : un par pli au-delà du sixième.
chelem = Chelem ! { $who } font les treize plis et marquent { COUNT($points, "point") }.
wins_manche = { $who } remportent la manche. Les points repartent de zéro.
target = { $target ->
        [1] { $who } remportent la donne.
       *[other] { $who } atteignent les { $target } points.
    }
rubber = { $who } remportent leur deuxième manche, et le robre.

target_line = { $target ->
        [1] La manche se joue en une donne.
       *[other] La manche se joue en { $target } points.
    }
manches_line = Manches gagnées : { $a } à { $b }.
tricks_title = Plis
points_title = { $target ->
        [1] Points
       *[other] Manche en { $target }
    }
manches_title = Manches { $a }–{ $b }
