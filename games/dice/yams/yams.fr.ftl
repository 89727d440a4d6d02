name = Yams
aliases = yam's, yam
pitch = Cinq dés, trois lancers et une grille à remplir : tenterez-vous le yams, ou assurerez-vous le full ?
rules =
    **But.** Marquer le plus de points en remplissant sa grille de { $grille ->
        [courte] 5
        [moderne] 13
       *[livret] 11
    } cases, une par tour.{ $players ->
        [1] {""}
       *[other] {" "}{ $simultane ->
            [oui] Tout le monde joue en même temps, chacun à son rythme.
           *[non] On joue chacun son tour.
        }
    }

    **Un tour.** Lancez cinq dés. Touchez ceux que vous voulez garder et relancez les autres, deux fois au plus ; un dé gardé peut être repris. Choisissez ensuite une case libre : elle prend ce que valent vos dés. { $sacrifice ->
        [force] **Il faut marquer si on le peut** : une case ne prend 0 que si aucune case libre ne rapporte de points.
       *[libre] Vous pouvez en choisir une où ils ne conviennent pas : elle prend 0.
    }

    **Les cases**
    { $grille ->
        [moderne] - **As à Six** : la somme des dés de cette face. Dès 63 points dans ces six cases, bonus de 35.
            - **Brelan**, **Carré** (au moins trois ou quatre dés pareils) : la somme des cinq dés.
            - **Full** (trois dés pareils et une autre paire) : 25.
            - **Petite suite** (quatre dés qui se suivent) : 30.
            - **Grande suite** (cinq dés qui se suivent) : 40.
            - **Yams** (cinq dés pareils) : 50.
            - **Chance** : la somme des dés, quels qu'ils soient.
       *[other] { $grille ->
                [courte] - **Full** (trois dés pareils et une paire) : 20. Cinq dés pareils y comptent si la case Yams est déjà remplie.
               *[livret] - **As à Six** : la somme des dés de cette face. Dès 60 points dans ces six cases, bonus de 30.
                    - **Full** (trois dés pareils et une paire) : 20. Cinq dés pareils y comptent si la case Yams et celle de leur face sont déjà remplies.
            }
            - **Séquence** (1-2-3-4-5 ou 2-3-4-5-6) : 30.
            - **Plus** et **Moins** : la somme des dés. Plus doit dépasser Moins, sinon la seconde des deux à être remplie vaut 0.
            - **Yams** (cinq dés pareils) : 40.
    }
how_to_type = Tapez une case (`full`, { $grille ->
        [courte] `yams`
       *[other] `6`
    }), `relance 1 2` ou `garde 5 5 5`.
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_sacrifice = Barrer une case
    .value = { $value ->
        [force] seulement si aucune case ne marque
       *[libre] quand on veut
    }
option_grille = Grille
    .value = { $value ->
        [courte] courte, 5 cases
        [moderne] moderne, 13 cases
       *[livret] traditionnelle, 11 cases
    }

box_1 = As
box_2 = Deux
box_3 = Trois
box_4 = Quatre
box_5 = Cinq
box_6 = Six
box_brelan = Brelan
box_carre = Carré
box_full = Full
box_petite = Petite suite
    .short = Pte suite
box_grande = Grande suite
    .short = Gde suite
box_sequence = Séquence
box_plus = Plus
box_moins = Moins
box_yams = Yams
box_chance = Chance

## Controls

ask_dice = Touchez un dé pour le garder 🔒 ou le libérer, puis relancez ({ $left ->
        [one] dernière relance
       *[other] encore { $left } relances
    }), ou choisissez une case.
ask_box = Plus de relance : choisissez une case.
ask_zero = Quelle case barrez-vous ? Elle vaudra 0, et votre tour s'arrêtera là.
zero_button = Barrer une case…
box_button = { $box } : { $points }
rethrow_button = { $count ->
        [0] Tout est gardé : choisissez une case
        [1] Relancer 1 dé
        [5] Relancer les 5 dés
       *[other] Relancer { $count } dés
    }
rethrow_label = Relancer { $dice }

## Narration

scores = { $points ->
        [0] { $who } barre la case { $box }.
        [one] { $who } marque { $points } point dans la case { $box }.
       *[other] { $who } marque { $points } points dans la case { $box }.
    }
earns_bonus = { $who } décroche le bonus de { COUNT($points, "point") } !
grids_full = { $count ->
        [one] La grille est remplie.
       *[other] Toutes les grilles sont remplies.
    }

## Refusals

three_throws_at_most = On ne lance que trois fois par tour : choisissez une case.
rethrow_takes_a_die = Il faut relancer au moins un dé. Pour tout garder, choisissez une case.
no_such_box = Cette grille n'a pas cette case. Il vous reste : { $boxes }.
box_is_filled = La case { $box } est déjà remplie, et l'on n'y revient pas.
must_score = À cette table, on ne barre pas la case { $box } tant qu'une autre peut marquer.

## Text form and picture

dice_line = Dés { DE($who) } : { $dice } (lancer { $throw } sur 3).
offers_line = Cases possibles : { $offers }.
grid_line = { $who }, total { $total }{ $bonus ->
        [0] {""}
       *[other] {" "}dont { $bonus } de bonus
    }. { $count ->
        [0] Grille vide.
       *[other] { $boxes }.
    }
bonus = Bonus
total = Total

## Advice

writing = { $points ->
        [0] barrer la case { $box }
       *[other] marquer { $points } en { $box }
    }
keeping_for = { $keeping } (en visant la case { $box })
why_bonus = Remplir la case { $box } assure le bonus de { $bonus } points.
why_save_box = La case { $other } donnerait { $points } tout de suite, mais elle vaut plus gardée pour un autre lancer : mieux vaut remplir la case { $box }.
why_cross_out = Ces dés ne marquent nulle part, et la case { $box } est celle qui coûte le moins à sacrifier.
why_throws_left = Il vous restait encore { COUNT($left, "relance") }.
