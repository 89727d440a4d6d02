name = Taquin
aliases = pousse-pousse, puzzle coulissant
pitch = Quinze pions mélangés, une seule case vide : faites-les glisser jusqu'à les remettre dans l'ordre.
rules =
    **But.** Ranger les { $taille ->
        [3] 8
        [5] 24
       *[other] 15
    } pions dans l'ordre de lecture, le 1 en haut à gauche et la case vide en bas à droite, en aussi peu de coups que possible. Le mélange a toujours une solution.

    **Un coup.** Touchez un pion de la ligne ou de la colonne de la case vide : il glisse vers elle en poussant ceux qui l'en séparent. Chaque pion déplacé compte pour un coup. Au bout de { $taille ->
        [5] 3 000
       *[other] 1 000
    } coups, la partie est perdue.

    **Un coup de pouce.** { $indices ->
        [non] Il n'y a pas d'indices.
       *[oui] 💡 montre le prochain pion à pousser ; le résultat précise combien d'indices vous avez demandés.
    } { $annulations ->
        [0] Rien ne s'annule.
       *[other] ↩ annule la dernière poussée, vingt fois par partie au plus.
    } ⌨ permet de taper plusieurs poussées à la suite.

    **La méthode.** Rangez la ligne du haut, puis la colonne de gauche, et n'y touchez plus : il reste un taquin plus petit. Les deux derniers pions d'une ligne se placent ensemble, l'un derrière l'autre.
how_to_type = Tapez le numéro d'un pion (`8`), ou plusieurs à la suite (`8 5 4`).{ $indices ->
        [oui] {" "}Pour un indice : `indice`.
       *[other] {""}
    }{ $annulations ->
        [0] {""}
       *[other] {" "}Pour revenir en arrière : `annuler`.
    }
score = { $score ->
        [one] { $score } coup
       *[other] { $score } coups
    }

option_taille = Taille
    .value = { $value } × { $value }

ask =
    Touchez un pion aligné avec la case vide.
    -# { $hints ->
        [yes] 💡 indice · ↩
       *[no] ↩
    } annuler ({ $undos }) · ⌨ plusieurs coups
series_field = Pions à pousser, dans l'ordre

shuffled = Les pions sont mélangés : remettez-les dans l'ordre.
slides = { $who } pousse { $count ->
        [one] le pion
       *[other] les pions
    } { $pions } vers { $way ->
        [left] la gauche
        [right] la droite
        [up] le haut
       *[down] le bas
    }.
slides_many = { $who } pousse tour à tour { $pions }.
undoes = { $who } annule sa dernière poussée.
won = Tout est en ordre en { $moves ->
        [one] un coup
       *[other] { $moves } coups
    }, { $hints } !
lost = Le taquin n'est pas rangé au bout de { $cap } coups.
hint_stage = 💡 Poussez le { $pion }. { $count ->
        [one] Le pion { $placing } sera
       *[other] Les pions { $placing } seront
    } en place dans { $moves ->
        [one] un coup
       *[other] { $moves } coups
    }.
hint_end = 💡 Poussez le { $pion }. Tout peut être rangé en { $moves ->
        [one] un coup
       *[other] { $moves } coups
    }.

no_such_pion = Il n'y a pas de pion { $pion } : ils vont de 1 à { $most }.
not_in_line = { $number ->
        [1] Le pion { $pion } n'est ni dans la ligne ni dans la colonne de la case vide. Peuvent glisser : { $pions }.
       *[other] À la poussée n° { $number }, le pion { $pion } ne serait pas aligné avec la case vide. Rien n'a été joué.
    }

gap = vide
row_line = Ligne { $row } : { $pions }
moves_line = Coups joués : { $moves }. Peuvent glisser : { $pions }.
moves = { $count ->
        [one] coup
       *[other] coups
    }
placed = en place

## Reasons

goal = { $count ->
        [1] placer le { $pions }
        [2] placer { $pions }
       *[other] tout ranger
    }
why_quickest = Pousser { $move } est le plus court chemin pour { $goal } sans rien défaire : { COUNT($moves, "coup") }.
why_detour = En poussant { $move }, il faut { $moves } coups pour { $goal }.
why_dislodges = Pousser { $move } déloge { $count ->
        [one] le { $pions }, déjà à sa place
       *[other] { $pions }, déjà à leur place
    }.
