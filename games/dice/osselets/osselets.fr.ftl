name = Osselets
aliases = osselet, astragales
pitch = Cinq osselets en l'air : geste large ou tout ou rien ? Vous choisissez le risque, les chances sont affichées.
rules =
    **But.** Marquer le plus de points en { $rounds ->
        [one] un seul tour
       *[other] { $rounds } tours
    }. Il y a cinq osselets, dont un rouge : le **père**.

    Ici, l'adresse est remplacée par le hasard, et vous connaissez toujours vos chances.
rules_at_once = Tout le monde joue en même temps, chacun à son rythme.
rules_simple =
    **Un tour.** Lancez les cinq osselets et rattrapez-les { $palm ->
        [yes] dans le creux
       *[no] sur le dos
    } de la main. Chaque osselet rattrapé vaut 1 point, le père 2. Relancez ceux qui vous restent, et ainsi de suite, { $most ->
        [100] tant qu'il en reste
       *[other] { $most } lancers au plus
    }. Les points marqués sont acquis.

    **Avant chaque lancer, un geste :**
    - **Large** : chaque osselet a { $large } % de chances d'être rattrapé. C'est le plus régulier.
    - **Serré** : tous ensemble ou aucun, à { $serre } %. De quoi refaire un gros retard.
    - **Père** : { $pere } % pour le père, { $rest } % pour chacun des autres.
    Un osselet seul se lance du geste qui lui donne ses meilleures chances.
rules_ramassage =
    **Le ramassage.** Quatre osselets sont jetés sur la table, plus ou moins loin. Vous lancez le père et, avant de le rattraper, vous tentez d'en ramasser de 1 à 4, les plus faciles d'abord.

    Vous partez de 100 % de chances, et chacun en retire de 10 à 35 ; il en reste toujours 5. Une réussite vaut 1 point par osselet, un échec rien. Un tour n'a qu'un lancer.
rules_retournette =
    **La retournette.** Quatre osselets sont jetés sur la table. Vous lancez le père et, avant de le rattraper, vous tentez d'en mettre de 1 à 4 { goal }, les plus faciles d'abord.

    Vous partez de 100 % de chances, et chacun en retire { $cost }, ou seulement 5 s'il est déjà bien tourné ; il en reste toujours 5. Une réussite vaut 1 point par osselet, un échec rien. Un tour n'a qu'un lancer.
how_to_type = { $variante ->
        [simple] Tapez un geste : `large`, `serré` ou `père`.
       *[other] Tapez un nombre, de `1` à `4`.
    }
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_variante = Variante
    .value = { $value ->
        [retournette] la retournette
        [ramassage] le ramassage
       *[simple] le jeu simple
    }
option_tours = Tours
    .value = { $value }
option_main = On rattrape (jeu simple)
    .value = { $value ->
        [creux] dans le creux de la main, plus facile
       *[dos] sur le dos de la main
    }
option_lancers = Lancers par tour (jeu simple)
    .value = { $value ->
        [libre] tant qu'il reste un osselet
       *[other] { $value } au plus
    }
option_face = Face demandée (retournette)
    .value = { $value ->
        [plat] le plat
        [cote] le côté
       *[dos] le dos
    }

goal = { $goal ->
        [plat] sur le plat
        [cote] sur le côté
       *[dos] sur le dos
    }
osselets = { $count ->
        [one] 1 osselet
       *[other] { $count } osselets
    }
held = { $pere ->
        [yes] { $others ->
            [0] le père
            [one] le père et 1 osselet
           *[other] le père et { $others } osselets
        }
       *[no] { $others ->
            [one] { $others } osselet
           *[other] { $others } osselets
        }
    }
all_five = les cinq
gesture_large = Large
gesture_serre = Serré
gesture_pere = Père

## Controls

ask_simple = Vous lancez { $held } : choisissez votre geste.
ask_ramassage = Combien d'osselets tentez-vous de ramasser ? Chacun vaut 1 point, mais c'est tout ou rien.
ask_retournette = Combien d'osselets tentez-vous de mettre { goal } ? Chacun vaut 1 point, mais c'est tout ou rien.
button_large = Large · { $chance } %{ $n ->
        [1] {""}
       *[other] {" "}chacun
    }
button_serre = Serré · { $chance } %, tout ou rien
button_pere = Père · { $chance } %{ $n ->
        [1] {""}
       *[other] , les autres { $rest } %
    }
count_button = { osselets } · { $chance } %

## Narration

tosses = { $gesture ->
        [large] lance large
        [serre] lance serré
        [pere] vise le père
       *[lone] lance son dernier osselet
    }
catches = { $who } { tosses } et { $gesture ->
        [lone] le rattrape
       *[other] rattrape { $caught }
    } : +{ $points }.
drops = { $who } { tosses }… { $gesture ->
        [lone] qui tombe.
       *[other] et tout tombe !
    }
turn_ends = { $held ->
        [0] Fin du tour
       *[other] C'était le dernier lancer du tour
    } : { $gain ->
        [0] aucun point
        [one] 1 point
       *[other] { $gain } points
    } pour { $who } (total : { $total }).
ramassage_made = { $who } ramasse { osselets }, à { $chance } % de chances : +{ $count }.
ramassage_missed = { $who } tente { osselets }, à { $chance } % de chances… et le père tombe.
retournette_made = { $who } retourne { osselets }, à { $chance } % de chances : +{ $count }.
retournette_missed = { ramassage_missed }
ends = { $rounds ->
        [one] Le tour est joué.
       *[other] Les { $rounds } tours sont joués.
    }

## Refusals

from_one_to_four = Dans cette variante, on choisit un nombre d'osselets, de 1 à 4.
choose_a_gesture = Dans le jeu simple, on choisit un geste : `large`, `serré` ou `père`.
lone_osselet = Un osselet seul n'a qu'un geste : { $gesture }.
pere_has_fallen = Le père est tombé : il reste les gestes `large` et `serré`.

## Text form and picture

scores_line = Tour { $round } sur { $rounds }. Points : { $scores }.
held_line = { $toss }, avec { $held }.
lying_line = Les osselets de la table retirent { $costs } chances sur 100.
odds_line = { $move } ({ $mean } ; { $risk } % de risque de tout rater).
toss_number = Lancer { $number }{ $most ->
        [100] {""}
       *[other] /{ $most }
    }
mean = moyenne +{ $whole },{ $tenths }
round = Tour { $round }/{ $rounds }
gain = Ce tour : +{ $gain }
card_large = chacun
card_serre = tous ou aucun
card_pere = les autres : { $rest } %
card_lone = un seul osselet
card_risk = tout tombe : { $risk } %
whole_turn = tour fini
fallen = { $count ->
        [0] Rien n'est tombé !
        [one] Tombé
       *[other] Tombés
    }
turned = { $count ->
        [one] Retourné
       *[other] Retournés
    }
face_dos = dos
face_plat = plat
face_cote = côté

## Advice

standing = { $sign ->
        [0] Vous avez { COUNT($gap, "point") } de retard
        [1] Vous êtes à égalité en tête
       *[other] Vous avez { COUNT($gap, "point") } d'avance
    }
why_most = { $move } rapporte le plus en moyenne : environ { $points } d'ici à la fin de votre tour.
why_bold = { $standing }, et un gros tour vaut le risque : { $simple ->
        [yes] { $move } garde tous les osselets dans { $high } % des cas, contre { $low } % pour { $other }.
       *[no] { $move } ne réussit que dans { $high } % des cas, mais rapporte plus que { $other }.
    }
why_careful = { $standing }, et il s'agit d'assurer : { $move } marque dans { $high } % des cas, contre { $low } % pour { $other }.
