name = Cochon
aliases = cochon qui rit, jeu du cochon, petit cochon
pitch = Le corps, le groin, l'oreille, les pattes et la queue : les dés dessinent votre cochon. Qui finira le sien d'abord ?
rules =
    **But.** Finir son cochon avant les autres. Il a huit morceaux.

    **Un tour.** Lancez vos { $des } dés. Leur **total** dessine un morceau qui vous manque :
    - **9** : le corps ;
    - **8** : le groin ;
    - **7** : l'oreille ;
    - **6** : la queue.
    De plus, chaque **as** (un dé qui montre 1) dessine une des quatre pattes.

    { $relance ->
        [non] On ne lance qu'une fois par tour, même si le cochon avance.
       *[oui] Tant qu'un lancer dessine quelque chose, vous rejouez.
    } { $ordre ->
        [strict] L'ordre est imposé : corps, groin, oreille, pattes, queue. Un lancer ne compte que pour le prochain de la liste.
       *[libre] L'ordre est libre, et un même lancer peut compter deux fois : { $des ->
            [3] 4, 2 et 1
           *[2] 6 et 1
        } donnent l'oreille et une patte.
    }
how_to_type = Tapez `lance`.
score = { $score ->
        [one] { $score } morceau
       *[other] { $score } morceaux
    } sur 8

option_des = Dés
    .value = { $value }
option_ordre = Ordre des morceaux
    .value = { $value ->
        [strict] corps, groin, oreille, pattes, queue
       *[libre] libre
    }
option_relance = Après un morceau dessiné
    .value = { $value ->
        [non] la main passe
       *[oui] on relance
    }

ask_throw = { $again ->
        [yes] Lancez : vous rejouez tant que votre cochon avance.
       *[no] Lancez : vous n'avez qu'un lancer par tour.
    }
part = { $part ->
        [corps] le corps
        [groin] le groin
        [oreille] l'oreille
        [queue] la queue
       *[patte] { $count ->
            [one] une patte
           *[other] { $count } pattes
        }
    }
need = { part } ({ $total ->
        [0] { $count ->
            [one] un as
           *[other] des as
        }
       *[other] total de { $total }
    })
status = { $who } cherche { $parts }.

## Narration

draws = { $who } lance { $dice } (total { $total }) et dessine { $parts }.
misses = { $who } lance { $dice } (total { $total }) : rien à dessiner.
whole_turn = { $who } lance { $throws }.
earning = { $dice } ({ $parts })
complete = Le cochon { DE($who) } est fini !
out_of_turns = Après { $turns } tours, le cochon le plus avancé l'emporte.

## Text form and picture

pig_line = Cochon { DE($who) } : { $count ->
        [8] fini.
       *[other] { $count } sur 8, il manque { $parts }.
    }
short = { $part ->
        [corps] corps
        [groin] groin
        [oreille] oreille
        [queue] queue
       *[patte] { $count ->
            [one] patte
           *[other] { $count } pattes
        }
    }
nothing = rien
hint = Le total des dés donne un morceau,
    .aces = et chaque as une patte.
