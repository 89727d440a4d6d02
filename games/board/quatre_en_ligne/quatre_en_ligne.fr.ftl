name = Quatre en ligne
aliases = puissance 4, puissance quatre, 4 en ligne, quatre à la suite
pitch = Laissez tomber vos pions dans la grille, et alignez-en quatre avant l'autre. Appris en une minute.
rules =
    **But.** Aligner quatre de ses pions avant l'autre, à l'horizontale, à la verticale ou en diagonale.

    **Un tour.** Les rouges, marqués d'un losange, commencent ; les jaunes, marqués d'un rond, répondent. Chacun choisit l'une des sept colonnes, et son pion tombe sur la plus basse case libre. Une colonne tient six pions. On ne passe jamais : s'il ne reste qu'une colonne, elle est jouée pour vous.

    **La fin.** La première ligne de quatre pions ou plus gagne, même avec le tout dernier. Si la grille se remplit sans ligne, la partie est nulle.

    **Un conseil.** Prenez le centre, et regardez toujours quelle case vous ouvrez au-dessus de votre pion.
how_to_type = Tapez le numéro d'une colonne, de `1` à `7`.
score = { COUNT($score, "point") }

ask = Dans quelle colonne lâchez-vous votre pion { disc } ?
drops = { $who } joue en colonne { $column }{ $forced ->
        [yes] , la seule qui reste.
       *[no] .
    }
wins = { $who } aligne quatre pions !
drawn = La grille est pleine, et personne n'a aligné quatre pions.

no_such_column = Les colonnes vont de 1 à 7.
full = La colonne { $column } est pleine : choisissez-en une autre.

## Text form

sides_line = { $first } a les rouges, { $second } les jaunes. Chaque colonne se lit de bas en haut.
disc = { $side ->
        [0] rouge
       *[1] jaune
    }
column_line = Colonne { $column } : { $count ->
        [0] vide.
        [6] { $discs } (pleine).
       *[other] { $discs }.
    }

## Reasons

row = une ligne de quatre
column = colonne { $column }
why_waiting_threat = { $move } pose un piège en colonne { $column }, rangée { $row } : l'adversaire ne peut plus jouer juste en dessous.{ $own ->
        [yes] {" "}En fin de partie, les rangées { $side ->
            [0] impaires
           *[1] paires
        } vous reviennent d'ordinaire.
       *[no] {""}
    }
why_cuts = { $move } coupe { COUNT($count, "ligne") } où l'adversaire a déjà au moins deux pions.
why_room = { $move } prend une case par où { $count ->
        [one] passe une ligne
       *[other] passent { $count } lignes
    } que vous pouvez encore faire.
why_keeps = { $move } garde votre piège de la colonne { $column }, où l'adversaire ne peut pas jouer.
why_spoils = { $move } joue juste sous votre propre piège : l'adversaire n'a plus qu'à le boucher.
