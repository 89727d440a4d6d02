name = Cinq croix
aliases = five in a row
pitch = Le morpion des cahiers d'écolier : alignez cinq croix ou cinq ronds, et barrez la route à l'autre.
rules =
    **But.** { $but ->
        [premier] Aligner cinq de ses marques avant l'autre.
       *[total] Faire plus de lignes de cinq que l'autre.
    }

    **Un tour.** Les croix commencent, les ronds répondent. Chacun pose sa marque sur une intersection libre de la grille de { $taille } sur { $taille } : choisissez la colonne, puis le point. On ne passe jamais.

    **Une ligne**, ce sont cinq marques à vous qui se suivent, à l'horizontale, à la verticale ou en diagonale. { $but ->
        [premier] La première gagne la partie, même si elle dépasse cinq marques.
       *[total] Elle est barrée, vaut un point, et la partie continue. Deux lignes peuvent se croiser{ $taille ->
            [8] {""}
           *[other] , ou se prolonger en partageant leur bout
        } : cinq à huit marques de suite font une { $taille ->
            [8] seule ligne
            [15] ligne, neuf en font deux, treize en font trois
           *[other] ligne, neuf en font deux
        }.
    }

    **La fin.** { $but ->
        [premier] S'il ne reste de place pour aucune ligne, la partie est nulle.
       *[total] On s'arrête dès que l'un ne peut plus rattraper l'autre, ou qu'aucune ligne n'est plus possible. À égalité, la partie est nulle.
    }
how_to_type = Tapez la colonne et le numéro d'un point libre : `e5`.
score = { $score ->
        [one] { $score } ligne
       *[other] { $score } lignes
    }

option_taille = Grille
    .value = { $value } × { $value } points
option_but = Pour gagner
    .value = { $value ->
        [premier] faire la première ligne
       *[total] faire le plus de lignes
    }

## Controls

ask_point = { $step ->
        [column] Où jouez-vous ? Choisissez la colonne.
        [row] Colonne { $column } : choisissez le point.
       *[cell] Choisissez un point libre.
    }
goal = { $first ->
        [yes] La première ligne de cinq gagne.
       *[no] Chaque ligne de cinq vaut un point.
    }

## Narration

marks = { $who } trace { $side ->
        [0] une croix
       *[1] un rond
    } en { $point }{ $lines ->
        [0] .
        [one] {" "}et fait une ligne !
       *[other] {" "}et fait { $lines } lignes d'un coup !
    }
first_line = { $who } a fait la première ligne de cinq.
no_room = Il ne reste de place pour aucune ligne.
out_of_reach = { $who } n'a plus assez de place pour rattraper son retard.

## Refusals

off_grid = { $point } est hors de la grille, qui va de a1 à { $last }.
taken = Le point { $point } est déjà pris.

## Text form

grid_line = Grille de a1, en haut à gauche, à { $last }.
marks_line = { $side ->
        [0] Croix
       *[1] Ronds
    } { DE($who) } : { $points }.
none = rien encore
lines_line = { $count ->
        [one] { $count } ligne : { $lines }.
       *[other] { $count } lignes : { $lines }.
    }

## Reasons

why_cuts = { $move } coupe la ligne de { $start } à { $end }, où l'adversaire a déjà { COUNT($count, "marque") }.
why_builds = { $move } vous donne { $count } marques sur cinq de { $start } à { $end }, où rien ne vous barre la route.
why_room = Par { $move } { $count ->
        [one] passe une ligne
       *[other] passent { $count } lignes
    } que vous pouvez encore faire.
