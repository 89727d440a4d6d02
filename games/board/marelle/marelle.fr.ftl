name = Marelle
aliases = jeu du moulin, moulin, mérelles, charret, nine men's morris, mills
pitch = Alignez trois pions pour en prendre un à l'adversaire : le jeu du moulin, simple à apprendre et plein de pièges.
rules =
    **But.** Réduire l'adversaire à deux pions, ou l'empêcher de bouger. Chacun en a neuf, et les Blancs commencent.

    **Poser, puis glisser.** Tour à tour, posez un pion sur un point libre. Quand tous sont posés, faites-en glisser un, le long d'un trait, jusqu'à un point voisin libre.{ $saut ->
        [oui] {" "}Qui n'a plus que trois pions peut sauter vers n'importe quel point libre.
       *[non] {""}
    }

    **Le moulin.** Trois de vos pions sur un même trait droit font un moulin. Chaque fois que vous en fermez un, en posant ou en glissant, vous retirez un pion adverse{ $protection ->
        [oui] . Un pion qui fait partie d'un moulin est protégé, sauf s'il n'y en a pas d'autre.
       *[non] , celui que vous voulez.
    } Deux moulins d'un coup ne prennent qu'un pion. Vous pouvez ouvrir un moulin et le refermer au tour suivant.

    **La partie est nulle** si la même position revient une troisième fois, ou après { $nulle } coups chacun sans pose ni prise.
how_to_type = Tapez un point pour poser (`d6`), deux pour déplacer (`d6-d7`). Si vous fermez un moulin, ajoutez le pion à prendre : `d7xb4` ou `d6-d7xb4`.
score = { $score ->
        [one] { $score } pion
       *[other] { $score } pions
    }

option_protection = Pions d'un moulin
    .value = { $value ->
        [oui] protégés, tant qu'il y en a d'autres
       *[non] prenables comme les autres
    }
option_saut = Avec trois pions
    .value = { $value ->
        [oui] on saute où l'on veut
       *[non] on glisse comme avant
    }
option_nulle = Nulle sans prise
    .value = après { $value } coups chacun

## Controls

ask_placing = { $count ->
        [one] Posez votre dernier pion.
       *[other] Posez un pion : il vous en reste { $count }.
    }
ask_slide = Faites glisser un pion vers un point voisin.
ask_flight = Avec trois pions, vous sautez où vous voulez. Lequel jouez-vous ?
ask_target = Où va le pion { $point } ?
ask_victim = { $move } ferme un moulin ! Quel pion prenez-vous ?
moulin_button = { $move } : moulin
take_button = Prendre { $point }

## Narration

opens = Chaque fois que vous alignez trois pions sur un trait, vous en prenez un à l'adversaire.
places = { $who } pose un pion en { $move }.
moves = { $who } joue { $move }{ $forced ->
        [yes] , seul coup possible.
       *[no] .
    }
removes = Moulin ! { $who } prend le pion { $point }.
placing_ends = Tous les pions sont posés : place aux déplacements.
takes_flight = { $who } n'a plus que trois pions, qui peuvent désormais sauter n'importe où.
down_to_two = { $who } n'a plus que deux pions.
blocked = { $who } ne peut plus bouger.
repetition = La même position revient pour la troisième fois.
quiet_moves = Chacun a joué { $count } coups sans rien prendre.
quiet_status = Sans prise, nulle dans { $count ->
        [one] { $count } coup.
       *[other] { $count } coups.
    }

## Refusals

no_such_point = Il n'y a pas de point { $point } sur la marelle : chaque point porte son nom sur l'image.
place_first = On ne déplace rien tant qu'il reste des pions à poser : donnez un seul point.
all_placed = Tous vos pions sont posés : donnez le point de départ et celui d'arrivée, comme `d6-d7`.
not_your_pion = Vous n'avez pas de pion en { $point }.
point_taken = Le point { $point } est occupé.
one_step = Un pion glisse le long d'un trait jusqu'au point voisin, et { $target } n'est pas voisin de { $origin }.
no_moulin = Ce coup ne ferme aucun moulin : il ne prend donc rien.
protected = Le pion { $point } est protégé par son moulin. Choisissez parmi { $points }.
must_remove = Ce coup ferme un moulin : il faut prendre un pion adverse, parmi { $points }. Par exemple : `{ $example }`.

## Text form and picture

side_line = { $seat ->
        [0] Blancs
       *[1] Noirs
    } ({ $who }) : { $count ->
        [0] aucun pion en jeu
       *[other] { $points }
    }{ $hand ->
        [0] .
       *[other] {" "}; encore { $hand } à poser.
    }
free_line = Points libres : { $points }.
last_line = Dernier coup : { $move }.
lines_line = Traits : a7-d7-g7, b6-d6-f6, c5-d5-e5, a4-b4-c4, e4-f4-g4, c3-d3-e3, b2-d2-f2, a1-d1-g1 ; a1-a4-a7, b2-b4-b6, c3-c4-c5, d1-d2-d3, d5-d6-d7, e3-e4-e5, f2-f4-f6, g1-g4-g7.
to_place = { $count } à poser

## Reasons

a_moulin = un moulin
pions = { $count ->
        [one] un pion
       *[other] { $count } pions
    }
why_open_point = { $move } a { $count } voisins libres : ce pion aura de quoi bouger.
why_cramps = { $move } gêne les pions adverses, qui { $count ->
        [0] ne peuvent plus glisser
        [one] n'ont plus qu'un glissement possible
       *[other] n'ont plus que { $count } glissements possibles
    }.
why_room = { $move } donne de l'air à vos pions : { COUNT($count, "glissement") } au lieu de { $before }.
