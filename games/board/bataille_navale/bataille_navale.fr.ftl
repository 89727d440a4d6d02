name = Bataille navale
aliases = combat naval, battleship, battleships
pitch = Cachez votre flotte, puis cherchez celle d'en face, case après case. Touché… coulé !
rules =
    **But.** Couler tous les navires adverses avant de perdre les vôtres.

    **La flotte.** { $flotte ->
        [moderne] Sur une grille de A1 à J10, chacun cache cinq navires, de 5, 4, 3, 3 et 2 cases.
        [livret] Sur une grille de A1 à H9 dont les quatre coins ne servent pas, chacun cache neuf navires d'une case.
       *[normale] Sur une grille de A1 à H9 dont les quatre coins ne servent pas, chacun cache deux porte-avions (3 cases), trois cuirassés (2 cases) et quatre sous-marins (1 case).
    } { $flotte ->
        [livret] Deux navires
       *[other] Aucun n'est en biais, et deux navires
    } ne se touchent jamais, même par un angle.

    **Le placement.** Une flotte tirée au sort vous est proposée en privé. Gardez-la, demandez-en une autre (20 fois au plus) ou écrivez la vôtre. Ensuite, plus rien ne bouge.

    **Un tour.** { $salve ->
        [1] Vous tirez une fois
       *[other] Vous tirez { $salve } fois
    } : choisissez une colonne, puis une case. { $rejouer ->
        [oui] Un tir qui atteint un navire est gratuit : vous en tirez un de plus.
       *[non] Atteindre un navire ne fait pas rejouer.
    }
    - **À l'eau** (un rond) : il n'y a rien dans cette case.
    { $flotte ->
        [livret] - **Coulé** : un navire s'y trouvait.
       *[other] - **Touché** (une croix) : le navire a encore des cases intactes.
            - **Coulé** : toutes ses cases sont atteintes.
    } Il apparaît, et l'eau qui l'entoure est pointée pour vous.
how_to_type = Pour tirer, tapez une case : `G4`. Pour placer : `accepte`, `autre`, ou tous vos navires, chacun par ses deux bouts : `B1-D1 A3-B3 A5`…
score = { $score ->
        [one] { $score } navire coulé
       *[other] { $score } navires coulés
    }

option_flotte = Flotte
    .value = { $value ->
        [livret] neuf navires d'une case
        [moderne] cinq navires de 2 à 5 cases, grille de 10 × 10
       *[normale] neuf navires de 1 à 3 cases
    }
option_salve = Tirs par tour
    .value = { $value }
option_rejouer = Tir au but
    .value = { $value ->
        [oui] donne un tir de plus
       *[non] ne fait pas rejouer
    }

ship = un navire
kind = { $length ->
        [1] un sous-marin
        [2] un cuirassé
       *[3] un porte-avions
    }
modern_kind = { $length ->
        [2] le torpilleur
        [4] le croiseur
        [5] le porte-avions
       *[3] un navire de 3 cases
    }
group = { $count } de { $length ->
        [one] { $length } case
       *[other] { $length } cases
    }
groups = { $count ->
        [0] aucun navire
        [one] { $count } navire ({ $groups })
       *[other] { $count } navires ({ $groups })
    }

## Controls

ask_fleet = Voici votre flotte, que personne d'autre ne voit. Vous convient-elle ?
accept_button = Garder cette flotte
redraw_button = Autre flotte ({ $left })
place_button = Placer moi-même
place_field = Chaque navire par ses deux bouts : B1-D1 A5
ask_ahead = Vous pouvez prévoir jusqu'à { $most } tirs, en secret. Ils s'arrêtent dès que l'un touche.
ask_shot = { $step ->
        [column] Où tirez-vous ? Choisissez la colonne.
        [row] Colonne { $column } : choisissez la case, et feu !
       *[cell] Choisissez la case, et feu !
    }
shots_left = { $count ->
        [one] Dernier tir de la salve.
       *[other] Encore { $count } tirs dans cette salve.
    }{ $free ->
        [yes] {" "}Un tir au but est gratuit.
       *[no] {""}
    }

## Narration

begins = Chacun place sa flotte en secret.
redraws = Une autre flotte vous est proposée.
is_ready = { $who } a placé sa flotte.
misses = { $who } tire en { $cell } : à l'eau.
hits = { $who } tire en { $cell } : **touché !**
sinks = { $who } tire en { $cell } : **coulé !** C'était { $ship }.
fleet_sunk = Toute la flotte { DE($who) } est coulée.

## Refusals

place_first = On ne tire qu'une fois les deux flottes placées. Gardez celle qui vous est proposée, ou écrivez tous vos navires d'un coup.
fleet_is_final = Les flottes ne bougent plus. Pour tirer, donnez une seule case.
no_more_redraws = Vous avez déjà changé { $most } fois de flotte : gardez celle-ci ou placez la vôtre.
corner = { $cell } est un coin : aucun navire ne peut s'y trouver.
off_grid = { $cell } est hors de la grille, qui va de A1 à { $last }.
ships_lie_straight = { $ship } est en biais : un navire suit une ligne ou une colonne.
wrong_ships = Il faut { $wanted }, et vous donnez { $given }.
ships_touch = { $one } et { $other } se touchent : laissez une case entre deux navires, même en diagonale.
already_shot = Vous avez déjà tiré en { $cell }.
known_water = { $cell } borde un navire coulé : il n'y a là que de l'eau.

## Text form and picture

grid_line = Grille de A1 à { $last }{ $whole ->
        [yes] .
       *[no] , sans les quatre coins.
    }
fleet_line = Flotte { DE($who) } : { $ships }.
chart_line = Tirs { DE($who) }. Reste à couler : { $afloat }.
wounds_line = Touché : { $cells }.
sunk_line = Coulé : { $cells }.
water_line = Eau : { $cells }.
shots_title = Tirs { DE($who) }
own_shots_title = Vos tirs
tally_title = À couler
own_title = Votre flotte
placing_title = Placement secret
ready = flotte placée
not_ready = en cours…

## Reasons

why_random_fleet = Une flotte placée au hasard ne trahit aucune de vos habitudes.
why_finish = Le navire touché en { $hit } flotte encore, et { $cell } { $lined ->
        [yes] prolonge sa ligne.
       *[no] est juste à côté.
    }
why_clears = Il ne reste que des navires d'une case{ $count ->
        [0] , et l'un d'eux peut être en { $cell }.
       *[other] , et en couler un en { $cell } éliminerait aussi { COUNT($count, "case") }.
    }
why_most_ways = Les navires à flot peuvent passer par { $cell } de { COUNT($count, "façon") } : aucune case ne fait mieux.
why_water = Vos tirs précédents montraient qu'aucun navire ne pouvait être en { $cell }.
why_wounded = { $cell } était un tir à l'aveugle, alors qu'un navire restait à achever.
why_few_ways = Les navires cherchés ne pouvaient passer par { $cell } que de { COUNT($count, "façon") }.
