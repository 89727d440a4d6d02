side = { $side ->
        [0] les Blancs
       *[1] les Noirs
    }

rules_start = **Le départ.** { $set_position ->
        [yes] On part de la position fixée pour cette table, qui dit aussi quel camp commence.
       *[no] Chaque camp a { $rangs ->
            [2] 10 pions, sur deux rangées
            [3] 15 pions, sur trois rangées
           *[other] 20 pions, sur quatre rangées
        }, et les Blancs commencent.
    }
rules_moves =
    **Se déplacer.** On ne joue que sur les cases foncées. Un pion avance d'une case en diagonale. S'il termine son coup sur la dernière rangée, il devient une **dame**, qui glisse aussi loin qu'elle veut sur une diagonale libre, dans les deux sens.

    **Prendre.** Un pion saute par-dessus une pièce adverse voisine si la case suivante est libre, **en avant comme en arrière**. Une dame prend de loin, et se pose sur la case libre de son choix derrière sa victime. Tant qu'un nouveau saut est possible, on continue : c'est une rafle. Les pièces prises ne sont retirées qu'à la fin, et aucune ne se saute deux fois.
rules_prise = { $prise ->
        [souffle] **Le soufflé.** Vous pouvez refuser une prise, mais l'adversaire a alors le droit de retirer une de vos pièces qui pouvaient prendre, puis de jouer son coup : souffler n'est pas jouer ! Entre plusieurs prises, le choix est libre.
        [libre] **La prise est obligatoire.** Entre plusieurs prises, le choix est libre, mais une rafle commencée va jusqu'au bout. Quand un seul coup est permis, il est joué pour vous.
       *[majoritaire] **La prise est obligatoire**, et il faut choisir celle qui enlève le plus de pièces ; une dame n'y compte pas plus qu'un pion. Quand un seul coup est permis, il est joué pour vous.
    }
rules_numbers = **Lire un coup.** Chaque case foncée porte un numéro, de 1 à 50. `32-28` va de la case 32 à la case 28 ; `32x14` part de 32, prend, et finit en 14. Sur l'image, les flèches dorées retracent le dernier coup, les blanches l'échange qui l'a précédé, des croix marquent les pièces prises, et un cercle rouge signale les pièces qui ont une prise à faire.

option_rangs = Pions par camp
    .value = { $value ->
        [2] 10, sur deux rangées
        [3] 15, sur trois rangées
       *[4] 20, sur quatre rangées
    }
option_position = Position de départ (FEN)
    .value = { $value }

## Controls

ask_move = Choisissez votre coup : case de départ, case d'arrivée.
ask_capture = { $prise ->
        [souffle] Vous pouvez prendre. Sinon, gare au soufflé !
        [libre] La prise est obligatoire : choisissez laquelle.
       *[majoritaire] { $count ->
            [one] La prise est obligatoire : choisissez laquelle.
           *[other] Rafle obligatoire de { $count } pièces : choisissez laquelle.
        }
    }
ask_souffle = { $can_move ->
        [yes] Une prise a été négligée : vous pouvez souffler une pièce fautive avant de jouer.
       *[no] Vous ne pouvez pas bouger : soufflez une des pièces qui auraient dû prendre.
    }
ask_piece = { $souffle ->
        [yes] { $ask }
       *[no] Quelle pièce jouez-vous ? Touchez le numéro de sa case.
    }
ask_square = Où va la pièce de la case { $square } ?
souffle_button = Souffler { $square }
souffle_group = Souffler…

## Narration

steps = { $who } joue { $move }{ $forced ->
        [yes] , seul coup possible.
       *[no] .
    }
takes = { $who } prend { $prey } : { $move }{ $forced ->
        [yes] , coup forcé.
       *[no] .
    }
pions_taken = { $count ->
        [one] un pion
       *[other] { $count } pions
    }
dames_taken = { $count ->
        [one] une dame
       *[other] { $count } dames
    }
crowns = Le pion devient dame en { $square } !
huffs = { $who } souffle { $dame ->
        [yes] la dame
       *[no] le pion
    } en { $square }, qui aurait dû prendre.

## Ends

stuck = { $pieces ->
        [0] { $who } n'a plus de pièces.
       *[other] { $who } ne peut plus bouger.
    }
repetition = La même position revient pour la troisième fois.
quiet_moves = Chacun a joué 25 coups sans prendre ni bouger un pion.
lone_dame = La dame seule a tenu assez longtemps.
lone_dame_status = Finale contre une dame seule : nulle dans { $count ->
        [one] { $count } coup.
       *[other] { $count } coups.
    }
quiet_status = Sans prise ni coup de pion, nulle dans { $count ->
        [one] { $count } coup.
       *[other] { $count } coups.
    }

## Refusals

no_such_square = La case { $square } n'existe pas : elles vont de 1 à 50.
no_piece = Il n'y a aucune pièce en { $square }.
not_your_piece = La pièce en { $square } est à votre adversaire.
must_capture = La prise est obligatoire, même en arrière. Vous pouvez jouer : { $moves }.
must_take_most = Il faut prendre le plus de pièces possible, ici { $count }. Vous pouvez jouer : { $moves }.
capture_goes_on = Une rafle va jusqu'au bout : donnez sa dernière case. Vous pouvez jouer : { $moves }.
no_such_route = Aucune rafle ne passe par ces cases. Un simple déplacement n'en a que deux : le départ et l'arrivée.
square_taken = La case { $square } est occupée : on ne se pose que sur une case libre.
diagonals_only = On se déplace en diagonale, et les cases { $origin } et { $target } ne sont pas sur la même.
dame_is_blocked = La pièce en { $square } barre la route : une dame ne saute ni ses propres pièces, ni deux pièces à la suite.
one_square = { $jumps ->
        [yes] Un pion ne fait qu'un pas, sauf pour sauter une pièce adverse voisine.
       *[no] On ne fait qu'un pas à la fois, sans jamais sauter.
    }
forwards_only = { $jumps ->
        [yes] Ce pion ne recule que pour prendre.
       *[no] Un agneau ne recule jamais.
    }
no_souffle_here = On ne souffle pas à cette table.
no_souffle_there = { $count ->
        [0] Il n'y a rien à souffler : on ne souffle qu'une pièce, juste après une prise négligée.
       *[other] On ne souffle qu'une pièce qui pouvait prendre : voyez en { $squares }.
    }
fen_unreadable = Cette position est illisible. Écrivez le camp qui joue, les cases des Blancs, puis celles des Noirs, avec K devant une dame : `W:W31-50:B1-19,K20`.
fen_bad_item = Dans cette position, « { $typed } » n'est ni une case (`32`), ni une dame (`K32`), ni une suite de cases (`31-50`).
fen_square_twice = Position impossible : la case { $square } y figure deux fois.
fen_piece_count = Position impossible : { $colour } { $count ->
        [0] n'ont aucune pièce.
       *[other] ont { $count } pièces, pour 20 au plus.
    }
fen_uncrowned = Position impossible : le pion en { $square } serait déjà une dame. Écrivez `K{ $square }`.

## Text form

army_line = { $side ->
        [0] Blancs
       *[1] Noirs
    } ({ $who }) : { $pieces }.
pions = { $count ->
        [one] un pion
       *[other] { $count } pions
    } en { $squares }
dames = { $count ->
        [one] une dame
       *[other] { $count } dames
    } en { $squares }
no_pieces = plus aucune pièce
last_line = { $count ->
        [one] Dernier coup
       *[other] Derniers coups
    } : { $moves }.
last_manche = Fin de la manche { $manche }
moves_line = Coups possibles : { $moves }.
