rules_aim = **But.** { $deals ->
        [0] Atteindre { $target } points avant l'adversaire, même en pleine donne.
        [1] Avoir le plus de points après une seule donne.
       *[other] Avoir le plus de points après { $deals } donnes.
    } On marque avec les combinaisons de sa main, puis en jouant les plis. Il y a 32 cartes, de l'as au 7, et pas d'atout. Vous n'avez rien à compter : la table annonce tout et explique chaque point.
rules_declarations =
    **Les annonces.** Les mains sont comparées trois fois. À chaque fois, seule la meilleure marque ; à égalité, personne.
    - **Le point** : la couleur la plus longue, d'au moins trois cartes. Elle vaut 1 par carte. À longueur égale, on additionne ses cartes : as 11, figure 10, les autres leur chiffre.
    - **Les séquences** : des cartes qui se suivent dans une couleur. Trois (tierce) valent 3, quatre (quatrième) 4, cinq (quinte) 15, puis 16, 17 et 18. La plus longue l'emporte, sinon la plus haute, et fait compter *toutes* les séquences de son camp.
    - **Les brelans et quatorzes** : trois ou quatre as, rois, dames, valets ou 10. Un brelan vaut 3, un quatorze 14. Un quatorze bat tout brelan, sinon le plus haut l'emporte, et fait compter *tous* ceux de son camp.
    Une même carte peut servir dans les trois. Une main reçue sans aucune figure (**cartes blanches**) marque d'abord 10.
rules_play = **Les plis.** Il faut fournir la couleur demandée, sans obligation de monter. La plus forte carte de cette couleur remporte le pli, et qui l'a jouée entame le suivant. { $classic ->
        [yes] Chaque entame vaut 1, chaque pli pris sur l'entame adverse 1, et le dernier pli 1 de plus. Faire la majorité des plis rapporte 10 ; les faire tous (**capot**) rapporte 40 à la place.
       *[no] Chaque entame vaut 1, chaque pli remporté 1, et le dernier 10. Faire tous les plis (**capot**) rapporte 40 de plus.
    }
rules_pic = **Pic et repic.** Arriver à { $threshold } dans une donne alors que l'adversaire n'y a encore rien marqué vaut une prime : { $repic } si les annonces y suffisent (**repic**), { $pic } s'il a fallu jouer (**pic**).

option_cible = Points à atteindre
    .value = { $value } points
option_donnes = Nombre de donnes
    .value = { $value ->
        [illimite] autant qu'il en faut pour atteindre la cible
        [1] une seule donne
       *[other] { $value } donnes, sans cible
    }
option_compte = Compte des plis
    .value = { $value ->
        [classique] classique : 10 pour la majorité des plis
       *[livret] 1 par entame, 1 par pli, 10 pour le dernier
    }

## Combinations

run = { $size ->
        [3] tierce
        [4] quatrième
        [5] quinte
        [6] seizième
        [7] dix-septième
       *[8] dix-huitième
    }
holding_point = { $size } cartes à { $suit }
    .line = { $size } cartes à { $sign } (valeur { $value })
    .short = { $sign }×{ $size }
holding_sequences = { $run } { $rank ->
        [A] majeure
        [D] à la dame
       *[other] au { $ranks }
    }
    .line = { $run } { $rank ->
        [A] majeure
        [D] à la dame
       *[other] au { $ranks }
    } { $sign }
    .short = { $run } { $sign }
holding_sets = { $size ->
        [4] quatorze
       *[3] brelan
    } { DE($ranks) }
    .line = { $size ->
        [4] quatorze
       *[3] brelan
    } { DE($ranks) }
    .short = { $size }× { $ranks }
item_point = { $name } (valeur { $value })
item_sequences = une { $name } ({ $cards })
item_sets = un { $name }
worth = { $points } pour { $item }
owned = { $item } chez { $who }

## Narration

category_point = **Point** (la plus longue couleur)
category_sequences = **Séquences** (cartes qui se suivent)
category_sets = **Brelans et quatorzes** (3 ou 4 cartes pareilles)
call_point = { $size } cartes
call_sequences = une { $run }
call_sets = { $size ->
        [4] un quatorze
       *[other] un brelan
    }
called = { $title } : { $eldest } annonce { $call }. { $answer ->
        [good] « Bon », répond { $dealer }, qui n'a pas autant.
        [not_good] « Ne vaut pas », répond { $dealer }, qui a mieux.
       *[equal] « Égal », répond { $dealer }.
    } { $result }
called_nothing = { $title } : { $eldest } n'en a pas{ $answer ->
        [equal] , { $dealer } non plus.
       *[other] . { $result }
    }
compared = { $title } : { $won ->
        [yes] { $result }
       *[no] aucune équipe ne l'emporte, personne ne marque.
    }
nobody_scores = Personne ne marque.
scores = { $who } { $many ->
        [yes] marquent
       *[no] marque
    } **{ $points }**{ $count ->
        [one] {" "}pour
       *[other] {"\u00A0"}:
    } { $items }.
blanches = **Cartes blanches** : { $who } n'a reçu aucune figure et marque **{ $points }**.
repic = **Repic !** { $who } { $many ->
        [yes] arrivent
       *[no] arrive
    } à { $threshold } par les seules annonces, face à 0 : **+{ $points }**, soit { COUNT($count, "point") }.
pic = **Pic !** { $who } { $many ->
        [yes] arrivent
       *[no] arrive
    } à { $threshold } en jouant, face à 0 : **+{ $points }**, soit { COUNT($count, "point") }.
leads = { $who } entame { $card } : +1, soit { COUNT($count, "point") }.
takes = { $who } remporte le { $last ->
        [yes] dernier pli
       *[no] pli
    } : +{ $points }, soit { COUNT($count, "point") }.
cards = **Les cartes** : { $who } { $many ->
        [yes] font
       *[no] fait
    } { COUNT($tricks, "pli") }, la majorité : **+{ $points }**.
capot = **Capot !** { $who } { $many ->
        [yes] font
       *[no] fait
    } les { COUNT($tricks, "pli") } : **+{ $points }**.
count_line = { $number ->
        [1] { $who }
       *[other] Donne { $number }, { $who }
    } : { $points ->
        [0] rien.
       *[other] { $rows ->
            [one] **{ $terms }**.
           *[other] { $terms } = **{ $points }**.
        }
    }
term = { $row } { $points }
target = { $who } { $many ->
        [yes] atteignent
       *[no] atteint
    } les { $target } points.
deals_played = { $deals ->
        [1] La donne est jouée.
       *[other] Les { $deals } donnes sont jouées.
    }

## Text form and picture

score_line = { $goal }. Score : { $totals }.
row_blanches = cartes blanches
row_point = point
row_sequences = séquences
row_sets = brelans et quatorzes
    .brelans = brelans
    .quatorzes = quatorzes
row_repic = repic
row_leads = entames
row_tricks = plis
row_pic = pic
row_cards = majorité
row_capot = capot
this_deal = Cette donne
