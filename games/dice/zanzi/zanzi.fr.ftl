name = Zanzi
aliases = zanzibar
pitch = Trois dés, trois lancers : l'as vaut 100, le six 60, et trois dés pareils battent tout le reste.
rules =
    **But.** { $manches ->
        [one] Faire la meilleure main de la table.
       *[other] Gagner le plus de manches sur { $manches }. Dans chacune, tout le monde fait une main, et la meilleure l'emporte.
    }

    **Une main.** Lancez trois dés. Restez-en là, ou relancez { $relance ->
        [libre] ceux que vous voulez
       *[livret] un ou deux dés, jamais les trois
    }. Vous avez trois lancers en tout, et un dé gardé peut être repris.{ $meneur ->
        [oui] {" "}Personne ne peut lancer plus de fois que la personne qui a ouvert la manche.
       *[non] {""}
    }

    **Ce qu'elle vaut.** Trois dés pareils font un **zanzi**, qui bat tout : 1-1-1 d'abord, puis de 6-6-6 à 2-2-2. Sinon, on additionne : l'as vaut 100, le six 60, et { $bareme ->
        [classique] les autres dés leur face.
       *[livret] les autres dés dix fois leur face.
    }

    **Égalité.** La main faite en moins de lancers gagne. Si cela ne suffit pas, un lancer de barrage tranche.
how_to_type = Tapez `garde 1 1`, `relance 3 2` ou `stop`.
score = { $score ->
        [one] { $score } manche
       *[other] { $score } manches
    }

option_manches = Manches
    .value = { $value }
option_bareme = Valeur des dés de 2 à 5
    .value = { $value ->
        [classique] de 2 à 5 points
       *[livret] de 20 à 50 points
    }
option_relance = Relance
    .value = { $value ->
        [libre] un, deux ou trois dés
       *[livret] un ou deux dés
    }
option_meneur = Lancers permis
    .value = { $value ->
        [oui] pas plus que la première main de la manche
       *[non] trois pour tout le monde
    }

a_zanzi = zanzi
ask_throw = Lancez les dés.
to_beat = Main à battre : { $dice } ({ $worth }), en { $throws ->
        [one] 1 lancer
       *[other] { $throws } lancers
    }.
play_off = Égalité, barrage : { $hands }.
wins = { $who } gagne la manche avec { $dice } ({ $worth }){ $quicker ->
        [yes] , en moins de lancers.
       *[no] .
    }
ends = { $count ->
        [one] La manche est jouée.
       *[other] Les { $count } manches sont jouées.
    }

## Text form and picture

manche_line = Manche { $number } sur { $manches }. Manches gagnées : { $won }.
manche = Manche { $number }/{ $manches }
won = Gagnées
previous = Précédente
zanzi = Zanzi !
beats_all = bat tout
face = { $face ->
        [1] As
        [2] Deux
        [3] Trois
        [4] Quatre
        [5] Cinq
       *[6] Six
    }
points = points

## Advice

to_take = de prendre la manche
to_make = de faire un zanzi
has_the_best = vous avez la meilleure main jusqu'ici
has_one = seul un autre zanzi peut battre le vôtre
