name = Jeu de l'oie
aliases = oie, jeu de l'oie, goose, game of the goose
pitch = Deux dés, 63 cases en spirale : les oies vous portent, le puits et la prison vous guettent.
rules =
    **But.** Arriver avant les autres au jardin de l'oie, case 63. Il n'y a rien à décider : on lance deux dés et l'on avance de leur total.{ $lancer ->
        [auto] {" "}Lancez une fois : la table lance ensuite pour tout le monde, jusqu'à la fin de la course.
       *[manuel] {""}
    }

    **Les cases**
    - **Les oies** (9, 18, 27, 36, 45, 54) : on repart d'autant de cases.
    - **Le pont** (6) mène en 12.
    - **L'hôtel** (19) fait passer deux tours.
    - **Le puits** (31) et **la prison** (52) : on y reste jusqu'à ce que quelqu'un vienne prendre la place.
    - **Le labyrinthe** (42) ramène en 30.
    - **La tête de mort** (58) renvoie au départ.

    **Du départ**, 6 et 3 mènent tout droit en 26 ; 5 et 4, en 53.

    **Une case occupée.** Qui s'y trouvait la cède, et va sur celle d'où vous venez, libre de toute peine.{ $players ->
        [2] {" "}Si le puits et la prison retiennent les deux pions, celui qui attend depuis le plus longtemps repart.
       *[other] {""}
    }

    **L'arrivée.** { $arrivee ->
        [libre] Il suffit d'atteindre ou de dépasser 63.
       *[exacte] Il faut tomber juste sur 63 : les points en trop se comptent à reculons, et une oie rencontrée alors fait reculer encore.
    } Les autres sont classés selon leur case.
how_to_type = Tapez `lance` pour lancer les dés.
score = { $score ->
        [0] au départ
       *[other] case { $score }
    }

option_lancer = Lancer des dés
    .value = { $value ->
        [auto] la course se joue toute seule
       *[manuel] on lance à tour de rôle
    }
option_arrivee = Arrivée
    .value = { $value ->
        [libre] libre, on peut dépasser 63
       *[exacte] exacte, sinon on recule
    }

## Controls

ask = Lancez les dés.
ask_near = Lancez les dés : { $exact ->
        [yes] un total de { $to_go }, tout juste,
       *[no] un total de { $to_go } ou plus
    } vous fait gagner.
throw_button = 🎲 Lancer les dés
pass_button = Passer mon tour

## Narration

throws = { $who } fait { $high } et { $low } : { $route }.
stop = { $place ->
        [oie] oie ({ $square })
        [pont] pont ({ $square })
        [hotel] hôtel ({ $square })
        [puits] puits ({ $square })
        [labyrinthe] labyrinthe ({ $square })
        [prison] prison ({ $square })
        [mort] tête de mort ({ $square })
        [jardin] jardin ({ $square })
        [rebond] demi-tour en { $square }
        [des] tout droit en { $square }
       *[plain] { $square ->
            [0] départ
           *[other] { $square }
        }
    }
gets_stuck = { $place ->
        [hotel] { $who } s'attarde à l'hôtel et passera deux tours.
        [puits] { $who } tombe dans le puits, jusqu'à ce qu'on vienne l'y remplacer.
       *[prison] { $who } entre en prison, jusqu'à ce qu'on vienne l'y remplacer.
    }
waits = { $place ->
        [hotel] { $who } passe son tour à l'hôtel.
        [puits] { $who } attend au fond du puits.
       *[prison] { $who } attend en prison.
    }
gives_way = { $who } { $place ->
        [hotel] quitte l'hôtel
        [puits] sort du puits
        [prison] sort de prison
       *[no] cède sa case
    } et { $square ->
        [0] retourne au départ
       *[other] va en { $square }
    }.
let_out = Plus personne ne peut bouger : { $who }, qui attend depuis le plus longtemps, repart.
arrived = { $who } entre au jardin de l'oie !
too_long = Personne n'est arrivé en { $throws } lancers : le pion le plus avancé l'emporte.

## Refusals

stuck = Votre pion est retenu sur sa case : vous ne lancez pas les dés à ce tour.
no_passing = On ne passe pas son tour : lancez les dés.

## Text form and picture

pion_line = { $who } : { $square ->
        [0] au départ
       *[other] case { $square }
    }{ $stuck ->
        [hotel] , à l'hôtel pour { $rest ->
            [one] un tour
           *[other] { $rest } tours
        } encore
        [puits] , dans le puits
        [prison] , en prison
       *[no] {""}
    }.
board_line = Pont en 6, hôtel en 19, puits en 31, labyrinthe en 42, prison en 52, tête de mort en 58, arrivée en 63 ; une oie toutes les 9 cases.
start = Départ
