name = Carrés
aliases = petits carrés, pipopipette, jeu des carrés, dots and boxes
pitch = Reliez les points, trait après trait. Qui ferme un carré le gagne… encore faut-il ne pas l'offrir.
rules =
    **But.** Fermer plus de carrés que les autres, sur une grille de { $taille } sur { $taille }.

    **Un tour.** Tracez un trait entre deux points voisins, à l'horizontale ou à la verticale : choisissez un carré, puis l'un de ses côtés. Un carré porte le nom de son point en haut à gauche.

    **Fermer un carré.** Qui trace le quatrième côté gagne le carré, peu importe qui a tracé les trois autres, et **doit rejouer**. Un même trait peut en fermer deux ; on ne rejoue alors qu'une fois. Rien n'oblige à fermer un carré.

    **La fin.** { $players ->
        [2] La partie s'arrête dès que quelqu'un a plus de la moitié des carrés, ou quand tout est tracé.
       *[other] Quand tout est tracé, on compte les carrés.
    }

    **Un conseil.** Évitez de tracer un troisième côté. Quand il le faut, offrez la chaîne la plus courte.
how_to_type = Tapez deux points voisins : `a1-b1`. Tant que vos traits ferment des carrés, vous pouvez en enchaîner plusieurs : `b1-b2 c1-c2`.
score = { $score ->
        [one] { $score } carré
       *[other] { $score } carrés
    }

option_taille = Grille
    .value = { $value } × { $value } carrés

## Controls

ask_column = Choisissez la colonne du carré dont vous tracez un côté.
ask_square = Pour tracer un trait, choisissez un carré, puis l'un de ses côtés.
ask_side = Quel côté du carré { $square } ?
ask_chain = Fermer { $square } permet d'en fermer d'autres à la suite. Combien de carrés prenez-vous ?
top = ↑ Haut
left = ← Gauche
right = → Droite
bottom = ↓ Bas
take = { $count ->
        [one] Prendre { $count } carré
       *[other] Prendre { $count } carrés
    }

## Narration

opens = Qui trace le quatrième côté d'un carré le gagne, et rejoue.
draws = { $who } relie les points { $start } et { $end }.
closes = { $count ->
        [one] { $who } ferme le carré { $squares }
       *[other] { $who } ferme les carrés { $squares }
    }{ $again ->
        [yes] , et rejoue.
       *[no] .
    }
majority = { $who } a plus de la moitié des carrés.
all_closed = Tous les carrés sont fermés.

## Refusals

closes_nothing = { $side } ne ferme aucun carré : votre tour s'arrêterait là. Aucun de vos traits n'a été tracé.
off_grid = { $side } sort de la grille, dont les points vont de a1 à { $last }.
not_neighbours = { $side } ne relie pas deux points voisins, à l'horizontale ou à la verticale.
already_drawn = Le trait { $side } est déjà tracé.

## Text form

grid_line = Points de a1 à { $last }. Un carré porte le nom de son point en haut à gauche.
drawn_line = Traits : { $sides }.
owned_line = { $count ->
        [0] { $who } : aucun carré.
        [one] { $who } : { $count } carré ({ $squares }).
       *[other] { $who } : { $count } carrés ({ $squares }).
    }
closing_line = Pour fermer un carré : { $sides }.

## Reasons

why_closes = { $move } ferme { COUNT($count, "carré") }{ $more ->
        [over] , et termine la partie.
        [0] , et vous rejouez.
       *[other] , et vous pouvez en fermer encore { $more } à la suite.
    }
why_safe = { $move } ne trace aucun troisième côté{ $left ->
        [0] , et c'était le dernier trait sans danger.
        [one] , et il ne reste qu'un autre trait sans danger.
       *[other] , et n'offre donc rien.
    }
why_declines = { $move } laisse { COUNT($count, "carré") } à l'adversaire, qui devra ensuite ouvrir la chaîne suivante.
why_least = Tous les traits offrent quelque chose : { $move } ne donne que le minimum, { COUNT($count, "carré") }.
why_gives = { $move } offre { COUNT($count, "carré") }.
why_must_open = Après { $move }, vous devez rejouer, et donc ouvrir vous-même la chaîne suivante.
why_total = En jouant la fin jusqu'au bout, le robot vous compte { COUNT($high, "carré") } avec { $better }, contre { $low } avec { $worse }.
