name = Bataille
aliases = la bataille, bataille de cartes, war
pitch = La plus forte carte l'emporte ; à égalité, bataille ! Une levée à la fois, ou toute la partie d'un seul geste.
rules =
    **But.** Prendre toutes les cartes de l'autre. Chacun a la moitié d'un jeu de { $paquet }, en pile, sans les regarder.

    **Une levée.** Chacun retourne sa carte du dessus. La plus forte prend les deux, qui vont sous sa pile dans un ordre quelconque. L'as est le plus fort, puis le roi, la dame, le valet, le 10… Les couleurs ne comptent pas.

    **Bataille !** À égalité, chacun retourne une autre carte, autant de fois qu'il le faut, et la plus forte rafle tout.{ $carte_cachee ->
        [oui] {" "}Chaque fois, on en glisse d'abord une face cachée, sauf si c'est la dernière.
       *[non] {""}
    } Qui n'a plus rien à retourner a perdu ; si cela arrive aux deux à la fois, la partie est nulle.

    **Au bout de { $levees } levées**, la plus grosse pile gagne.

    **Rien à décider.** L'un ou l'autre fait avancer la partie d'une levée, de dix, ou jusqu'à la fin : le résultat sera le même.
how_to_type = Tapez `1` pour une levée, `10` pour dix, ou `fin`.
score = { $score ->
        [one] { $score } carte
       *[other] { $score } cartes
    }

option_carte_cachee = En cas de bataille
    .value = { $value ->
        [oui] une carte cachée, puis une visible
       *[non] une seule carte, visible
    }
option_levees = Durée
    .value = { $value } levées au plus

ask = L'un ou l'autre peut retourner les cartes : le résultat sera le même.
button_1 = Une levée
button_10 = Dix levées
button_fin = Jusqu'à la fin

dealt = Chacun reçoit une pile de { $count } cartes.
duel = { $first } contre { $second }{ $tied ->
        [yes] , bataille !
       *[no] .
    }
taken = Levée { $number } : { $duels } { $who } prend { COUNT($count, "carte") }.
untaken = Levée { $number } : { $duels } Personne n'a plus de carte à retourner.
standing = Cartes : { $who } { $first }, { $other } { $second }. { $count ->
        [0] Pas encore de bataille.
        [one] 1 bataille livrée.
       *[other] { $count } batailles livrées.
    }
takes_all = { $who } a pris toutes les cartes, en { $count ->
        [one] une levée
       *[other] { $count } levées
    }.
both_run_out = Les deux piles s'épuisent en pleine bataille : partie nulle.
limit_reached = Les { $count } levées sont jouées : { $even ->
        [yes] les piles sont égales.
       *[no] la plus grosse pile l'emporte.
    }

levee_caption = Levée { $number }
levee_of_caption = Levée { $number }/{ $limit }
bataille_caption = Bataille !
