name = Halma
aliases = étoile
pitch = Traversez l'étoile à saute-mouton : préparez vos échelles, et bondissez d'un camp à l'autre en un seul coup.
rules =
    **But.** Amener vos { $pions } pions dans la pointe opposée de l'étoile, marquée à votre couleur. Les Blancs partent du haut, et commencent.

    **Un tour.** Déplacez un pion, dans n'importe quelle direction :
    - soit d'**un pas**, vers un trou voisin libre ;
    - soit en **sautant** un pion voisin{ $sauts ->
        [adverses] , adverse seulement,
       *[tous] , le vôtre ou non,
    } pour retomber juste derrière lui. Vous pouvez enchaîner les sauts, tourner entre deux, et vous arrêter quand vous voulez.

    On ne prend jamais de pion. Touchez le numéro d'un pion : l'image montre par des lettres tous les trous qu'il peut atteindre.

    **Fin.** Vous gagnez dès que la pointe opposée est pleine, avec au moins un de vos pions : rien ne sert donc de rester chez soi pour bloquer. Après { $limite } coups chacun, la plus petite **distance** l'emporte : c'est le total des pas qui séparent vos pions du bout de la pointe.

    **Lire un coup.** Un trou se nomme par la lettre de sa rangée, puis son rang à partir de la gauche : `D1-F4`.
how_to_type = Tapez le trou de départ et celui d'arrivée, comme `D1-F4` : la lettre de la rangée, puis le rang du trou à partir de la gauche.
score = distance { $score }

option_pions = Pions par camp
    .value = { $value }
option_sauts = Pions que l'on peut sauter
    .value = { $value ->
        [adverses] ceux de l'adversaire
       *[tous] tous
    }
option_limite = Durée maximale
    .value = { $value } coups chacun

## Controls

ask_pion = Quel pion jouez-vous ? Vous allez vers le { $seat ->
        [0] bas
       *[1] haut
    }.
ask_hole = Où va le pion { $number } ({ $hole }) ? Les lettres sont sur l'image ; **a** va le plus loin.
ask_pass = Aucun de vos pions ne peut bouger.
pass_button = Passer
move_label = { $move } (pion { $number })

## Narration

opens = Amenez tous vos pions dans la pointe opposée, pas à pas ou en sautant { $own ->
        [yes] d'autres pions
       *[no] les pions adverses
    }.
moves = { $who } joue { $move }{ $jumps ->
        [0] .
        [one] , d'un saut.
       *[other] , en { $jumps } sauts.
    }
passes = { $who } ne peut pas bouger, et passe.
arrives = { $alone ->
        [yes] { $who } a amené tous ses pions dans la pointe opposée.
       *[no] La pointe que visait { $who } est pleine : les pions adverses qui s'y trouvent comptent aussi.
    }
out_of_moves = Les { $limit } coups sont joués : on compare les distances qui restent à parcourir.
limit_status = { $count ->
        [one] Dernier coup
       *[other] Encore { $count } coups
    }, puis la plus petite distance l'emporte.

## Refusals

must_move = On ne passe que si aucun pion ne peut bouger.
no_such_hole = L'étoile n'a pas de trou { $hole } : les rangées vont de A à Q, et leurs trous se comptent à partir de la gauche.
not_your_pion = Vous n'avez pas de pion en { $hole }.
hole_taken = Le trou { $hole } est occupé.
out_of_reach = Un pion fait soit un seul pas, soit des sauts par-dessus { $own ->
        [yes] un pion voisin
       *[no] un pion adverse voisin
    }. { $count ->
        [0] Celui-ci est bloqué.
       *[other] Celui-ci peut atteindre { $holes }.
    }

## Text form and picture

side_line = { $seat ->
        [0] Blancs, vers Q1
       *[1] Noirs, vers A1
    } ({ $who }, distance { $distance }) : { $pions }.
last_line = Dernier coup : { $route }.
rows_line = Les rangées A à Q, centrées, ont 1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2 et 1 trous.

## Reasons

step = longueur
why_leaps = { $move } gagne { $count } pas d'un coup{ $longest ->
        [yes] , et aucun autre ne va plus loin.
       *[no] .
    }
why_blocks = { $move } casse l'échelle adverse { $route }, qui gagnait { $count } pas.
why_ladder = { $move } prépare une échelle : { $route } gagnerait ensuite { $count } pas.
why_straggler = { $move } avance de { $count } pas un pion de queue, qui n'aurait bientôt plus rien à sauter.
why_arrives = { $move } fait entrer un pion de plus dans la pointe d'arrivée.
why_advances = { $move } vous rapproche du but de { $count } pas.
why_no_progress = { $move } { $count ->
        [0] ne vous rapproche pas du but
       *[other] recule de { $count } pas
    }.
why_lends_ladder = { $move } offre une échelle à l'adversaire : { $route } lui gagne { $count } pas.
