name = Craps
aliases = le craps, crabs, craps de casino, casino
pitch = Toute la table derrière le lanceur : 7 ou 11 d'entrée, ou son point avant le 7. Et à chaque jet, on peut miser encore.
rules =
    **Un coup.** On mise d'abord sur **Premier jet**, c'est-à-dire sur la réussite du lanceur, qui jette deux dés.
    - **7 ou 11** : c'est l'abattage, gagné aussitôt.
    - **2, 3 ou 12** : c'est la baraque, perdu aussitôt.
    - **Tout autre total** devient le point, marqué sur le tapis. Le lanceur relance jusqu'à le refaire (gagné) ou jusqu'à faire 7 (perdu). Les mises restent en jeu jusque-là, même si vous quittez la table.

    **Les bandes.** { $rapide ->
        [oui] Toutes les mises se posent avant le premier jet, et les dés roulent jusqu'au bout. Celles des bandes A et B jouent sur le deuxième jet, et sont rendues s'il n'y en a pas.
       *[non] Tant qu'un point est en jeu, on peut miser avant chaque jet sur la bande A, la bande B ou les deux, pour ce seul jet.
    } Une bande gagne si le total y figure (voir les chances plus bas). { $bande_a ->
        [champ] La bande A est le *field* des casinos, et paie double sur 2 et 12.
       *[miroir] Les numéros traditionnels de la bande A sont perdus : les nôtres sont le miroir de la bande B.
    }

    **Le lanceur** garde les dés tant qu'il gagne.{ $banque ->
        [tournante] {" "}Il doit miser sur Premier jet.
       *[maison] {""}
    }
how_to_type = { $rapide ->
        [oui] Tapez `premier jet 10`, `bande a 5` ou `bande b 5`.
       *[other] Tapez `premier jet 10` ou, une fois le point marqué, `bande a 5` ou `bande b 5`.
    } Puis `valider`.
score = bilan { SIGNED($score) }
spots = bande a · bande b · premier jet

option_bande_a = Bande A
    .value = { $value ->
        [champ] celle des casinos, double sur 2 et 12
       *[miroir] le miroir de la bande B
    }
option_rapide = Moment des mises
    .value = { $value ->
        [oui] toutes avant le premier jet
       *[non] avant chaque jet
    }

premier_jet = le premier jet
    .label = Premier jet
    .note = ou le point
    .on_point = avant un 7
bande = la bande { $letter }
    .label = Bande { $letter } : { $totals }
    .title = Bande { $letter }
    .note = en un seul jet
    .second = au 2e jet
no_second_throw = , faute de deuxième jet
double = 2 et 12 paient 2
point = Point
