name = Un contre tous
aliases = un contre vingt, seul contre tous, one against all
pitch = Vingt pions blancs veulent se faire croquer par un seul pion noir… qui ne rêve que de se faire prendre.
rules =
    **But.** Sur le damier, vingt pions blancs affrontent un seul pion noir, et chacun cherche à se faire prendre. Les Blancs marquent un point par pion donné. Le pion noir, lui, veut se faire prendre au plus vite, ce qui arrête la manche.

    **Se déplacer.** Le pion noir part de la case { $depart }, et les Blancs commencent. Un pion blanc avance d'une case en diagonale ; le pion noir fait de même, mais peut aussi reculer. Personne ne va à dame.

    **Prendre.** On saute par-dessus un pion adverse voisin si la case suivante est libre, en avant comme en arrière, et l'on continue tant que c'est possible. **La prise est obligatoire**, par le chemin qui enlève le plus de pions. Quand un seul coup est permis, il est joué pour vous.

    **Fin.** La manche s'arrête quand le pion noir est pris, quand il ne reste plus de pion blanc, ou quand le camp qui doit jouer est bloqué. { $manches ->
        [1] Les Blancs ne gagnent que s'ils ont donné leurs vingt pions.
       *[other] On échange alors les camps pour une seconde manche : qui a donné le plus de pions gagne.
    }
how_to_type = Tapez la case de départ et celle d'arrivée : `32-28`, ou `21x32` pour une prise.
score = { $score ->
        [one] { $score } pion donné
       *[other] { $score } pions donnés
    }

option_manches = Manches
    .value = { $value ->
        [1] une seule : les Blancs doivent tout donner
       *[other] deux, en échangeant les camps
    }
option_depart = Départ du pion noir
    .value = case { $value }

ask = { $side ->
        [0] Offrez vos pions au pion noir, sans vous laisser forcer à le prendre.
       *[1] Cherchez à vous faire prendre, en prenant le moins de pions possible.
    }
opens = { $manche ->
        [1] { $white } a vingt pions blancs à donner ; { $black } a le pion noir.
       *[other] Seconde manche, on échange : { $white } prend les Blancs, et { $black } le pion noir.
    }
manche_ends = { $cause ->
        [all] Plus un seul pion blanc !
        [taken] Le pion noir est pris.
       *[blocked] Le jeu est bloqué.
    } { $who } { $count ->
        [0] n'a donné aucun pion.
        [one] a donné un pion sur 20.
       *[other] a donné { $count } pions sur 20.
    }
all_or_nothing = { $left ->
        [0] { $who } a réussi à tout donner.
        [one] Il fallait tout donner, et il reste un pion à { $who }.
       *[other] Il fallait tout donner, et il reste { $left } pions à { $who }.
    }
both_played = Les deux manches sont jouées.
first_status = { $manches ->
        [1] Manche unique
       *[other] Manche 1 sur 2
    }. Pions donnés par { $who } : { $count } sur 20.
second_status = Manche 2 sur 2. Pions donnés par { $who } : { $count } sur 20. Score à battre : { $rival }.
given = donnés : { $count }/20
first_manche = manche 1 : { $count }/20

## Reasons

why_ends = { $move } mène à la fin de la manche, avec { $count } sur 20 pour les Blancs{ $replies ->
        [0] .
       *[other] {"\u00A0"}: le robot prévoit { $line }.
    }
why_ends_early = { $move } laisse la manche s'arrêter à { $count } sur 20{ $replies ->
        [0] .
       *[other] {"\u00A0"}: le robot prévoit { $line }.
    }
