name = Échecs
aliases = jeu d'échecs, chess
pitch = Seize pièces chacun, aucun hasard, et un seul but : mettre le roi adverse échec et mat.
rules =
    **But.** Attaquer le roi adverse sans qu'il puisse s'en tirer : c'est l'échec et mat. { $set_position ->
        [yes] On part de la position fixée pour cette table, et
       *[no] Les Blancs commencent, puis
    } chacun joue une pièce à son tour.

    **Les pièces.** On prend une pièce adverse en se posant sur sa case. Seul le cavalier passe par-dessus les autres.
    - ♔ { king.moves }
    - ♕ { queen.moves }
    - ♖ { rook.moves }
    - ♗ { bishop.moves }
    - ♘ { knight.moves }
    - ♙ { pawn.moves } Au bout de l'échiquier, il devient dame, tour, fou ou cavalier.

    **L'échec.** Un roi attaqué doit être sauvé aussitôt : fuyez, prenez l'attaquant ou interposez une pièce. Aucun coup ne peut laisser votre roi en prise.

    { $regles ->
        [livret] À cette table, il n'y a ni roque ni prise en passant.
       *[fide] **Deux coups spéciaux.** Pour *roquer*, le roi fait deux pas vers une tour, qui saute de l'autre côté. Il faut qu'aucun des deux n'ait bougé, que rien ne les sépare, et que le roi ne soit attaqué ni au départ, ni en chemin, ni à l'arrivée. Un pion qui vient d'avancer de deux cases peut être pris *en passant* par un pion voisin, comme s'il n'en avait fait qu'une, mais seulement tout de suite.
    }

    **La partie est nulle** si le camp qui doit jouer n'a aucun coup sans être en échec (le pat), ou s'il ne reste pas de quoi mater. { $nulle ->
        [auto] Elle l'est aussi quand la même position revient pour la troisième fois, ou après 50 coups chacun sans prise ni coup de pion.
       *[reclamee] Un bouton permet aussi de réclamer la nulle quand la même position revient pour la troisième fois, ou après 50 coups chacun sans prise ni coup de pion. À la cinquième fois ou à 75 coups, elle est automatique.
    } { $regles ->
        [livret] Qui abandonne ou dépasse son temps perd toujours.
       *[fide] Qui abandonne ou dépasse son temps { $revision ->
            [1] perd toujours.
           *[other] perd, sauf si l'autre camp n'a plus de quoi gagner : c'est encore une nulle.
        }
    }

    { $limite ->
        [aucune] {""}
       *[other] **Partie limitée.** Après { $limite } coups chacun, on s'arrête au premier coup qui n'est ni une prise ni une promotion. Le camp qui a le plus de matériel gagne : pion 1, cavalier et fou 3, tour 5, dame 9.
    }
how_to_type = Tapez les deux cases (`e2e4`) ou la notation habituelle : `Cf3`, `exd5`,{ $regles ->
        [livret] {""}
       *[other] {" "}`0-0`,
    } `e8=D`. R est le roi, D la dame, T la tour, F le fou, C le cavalier.
score = { $score ->
        [one] { $score } point de matériel
       *[other] { $score } points de matériel
    }

option_regles = Règles
    .value = { $value ->
        [livret] sans roque ni prise en passant
       *[fide] internationales
    }
option_nulle = Répétition et règle des 50 coups
    .value = { $value ->
        [auto] nulle automatique
       *[reclamee] nulle à réclamer
    }
option_limite = Durée
    .value = { $value ->
        [aucune] sans limite
       *[other] { $value } coups chacun, puis le matériel décide
    }
option_position = Position de départ (FEN)
    .value = { $value }

## Pieces

san = { $french }
king = roi
    .title = Roi
    .the = le roi
    .own = votre roi
    .their = son roi
    .moves = Le roi va sur une case voisine.
    .on = { $count ->
        [one] roi
       *[other] rois
    } en { $squares }
queen = dame
    .some = { $count ->
        [one] une dame
       *[other] { $count } dames
    }
    .title = Dame
    .the = la dame
    .own = votre dame
    .their = sa dame
    .moves = La dame suit une rangée, une colonne ou une diagonale.
    .on = { $count ->
        [one] dame
       *[other] dames
    } en { $squares }
rook = tour
    .some = { $count ->
        [one] une tour
       *[other] { $count } tours
    }
    .title = Tour
    .the = la tour
    .own = votre tour
    .their = sa tour
    .moves = La tour suit une rangée ou une colonne.
    .on = { $count ->
        [one] tour
       *[other] tours
    } en { $squares }
bishop = fou
    .some = { $count ->
        [one] un fou
       *[other] { $count } fous
    }
    .title = Fou
    .the = le fou
    .own = votre fou
    .their = son fou
    .moves = Le fou suit une diagonale.
    .on = { $count ->
        [one] fou
       *[other] fous
    } en { $squares }
knight = cavalier
    .some = { $count ->
        [one] un cavalier
       *[other] { $count } cavaliers
    }
    .title = Cavalier
    .the = le cavalier
    .own = votre cavalier
    .their = son cavalier
    .moves = Le cavalier saute en L : deux cases tout droit, puis une de côté.
    .on = { $count ->
        [one] cavalier
       *[other] cavaliers
    } en { $squares }
pawn = pion
    .some = { $count ->
        [one] un pion
       *[other] { $count } pions
    }
    .title = Pion
    .the = le pion
    .own = votre pion
    .their = son pion
    .moves = Le pion avance d'une case (de deux s'il n'a pas bougé) et ne prend qu'en diagonale.
    .on = { $count ->
        [one] pion
       *[other] pions
    } en { $squares }

## Controls

ask_move = Choisissez votre coup.{ $bare ->
        [yes] {" "}Une case seule désigne un coup de pion.
       *[no] {""}
    }
ask_piece = Quelle pièce jouez-vous ?
ask_square = Où va { $piece } de { $square } ?
ask_promotion = Votre pion est promu : que devient-il ?
ask_claim = Avec quel coup réclamez-vous la nulle ?
castle_button = { $short ->
        [yes] Petit roque
       *[no] Grand roque
    }
claim_button = Réclamer la nulle
claim_with = Réclamer la nulle avec { $move }
move_count = Coup { $move } sur { $limit } ; ensuite, le matériel décide.
extra_time = Limite atteinte : le prochain coup sans prise ni promotion termine la partie.

## Narration

noted = { $deed } ({ $san })
plays = { $who } { $deed }{ $forced ->
        [yes] , seul coup possible.
       *[no] .
    }{ $check ->
        [yes] {" "}Échec !
       *[no] {""}
    }
goes = joue { $piece } de { $origin } en { $target }
takes = prend { $prey } en { $target } avec { $piece }
takes_en_passant = prend un pion en passant, en { $target }
castles = { $short ->
        [yes] fait le petit roque
       *[no] fait le grand roque
    }
promotes = { $deed }, avec promotion en { $piece }
claims = { $who } réclame la nulle.

## Ends

mate = Échec et mat !
stalemate = Pat : aucun coup n'est possible, et le roi n'est pas en échec. Partie nulle.
dead_position = Il ne reste pas de quoi mater : partie nulle.
repeated = La même position s'est présentée { $times } fois : partie nulle.
no_progress = { $moves } coups chacun sans prise ni coup de pion : partie nulle.
limit_reached = Les { $moves } coups sont joués : { $level ->
        [yes] à matériel égal, la partie est nulle.
       *[no] le matériel décide.
    }

## Refusals

empty_square = Il n'y a pas de pièce en { $square }.
not_yours = La pièce en { $square } n'est pas à vous : vous avez { $side ->
        [0] les Blancs
       *[1] les Noirs
    }.
own_piece = Vous avez déjà une pièce en { $square }.
none_goes_there = { $kind ->
        [king] Votre roi ne peut pas
        [queen] Vous n'avez pas de dame qui puisse
        [rook] Vous n'avez pas de tour qui puisse
        [bishop] Vous n'avez pas de fou qui puisse
        [knight] Vous n'avez pas de cavalier qui puisse
       *[pawn] Vous n'avez pas de pion qui puisse
    } aller en { $square }.
not_its_move = La case { $square } est hors de portée de { $piece }. { $how }
blocked = La pièce en { $square } barre le chemin : seul le cavalier saute.
pawn_blocked = La pièce en { $square } bloque votre pion, qui ne prend qu'en diagonale.
into_check = Votre roi serait en échec en { $square }.
in_check = Votre roi est en échec, et ce coup ne le sauve pas.
pinned = Ce coup découvrirait votre roi, qui serait en échec.
promote_to_what = Ce pion va être promu. Choisissez : dame (`{ $route }=D`), tour (`{ $route }=T`), fou (`{ $route }=F`) ou cavalier (`{ $route }=C`).
no_promotion = Seul un pion qui atteint la dernière rangée est promu.
not_in_livret = À cette table, il n'y a ni roque ni prise en passant.
too_late = On ne prend en passant qu'un pion qui vient tout juste d'avancer de deux cases.
castling_right_lost = Pour roquer, ni le roi ni cette tour ne doivent avoir bougé.
castling_blocked = Pour roquer, il ne faut aucune pièce entre le roi et la tour.
castling_attacked = Pour roquer, le roi ne doit être attaqué ni au départ, ni en chemin, ni à l'arrivée.
no_grounds = On ne réclame la nulle qu'à la troisième apparition d'une position, ou après 50 coups chacun sans prise ni coup de pion. Pour la proposer : `/nulle`.
draws_are_automatic = À cette table, la nulle ne se réclame pas : elle est automatique. Pour la proposer : `/nulle`.
unreadable_fen = Cette position n'est pas une FEN lisible : il faut huit rangées de huit cases, avec les lettres anglaises, puis le trait. Par exemple : `{ $example }`.
fen_letter = Dans une FEN, « { $letter } » n'est pas une pièce : on écrit K (roi), Q (dame), R (tour), B (fou), N (cavalier) et P (pion), en minuscules pour les Noirs.
fen_ranks = Cette FEN a { $count } rangées au lieu de 8.
fen_squares = Dans cette FEN, la rangée { $rank } compte { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } au lieu de 8.
impossible_position = Cette position est impossible : { $cause }.
fen_kings = chaque camp doit avoir un roi, et un seul
fen_pawns = un pion se trouve sur la première ou la dernière rangée
fen_material = un camp a plus de pièces que ses promotions n'ont pu lui en donner
fen_opposite_check = le camp qui vient de jouer a laissé son roi en échec
fen_castling = un roque est permis alors que le roi ou la tour a quitté sa case
fen_en_passant = aucun pion ne vient de franchir la case de prise en passant
fen_check = aucun coup n'a pu donner un tel échec

## Text form

army_line = { $side ->
        [0] Blancs
       *[1] Noirs
    } ({ $who }) : { $pieces }.
last_line = Dernier coup : { $san }, par { $who }.
check_line = Le roi { $side ->
        [0] blanc
       *[1] noir
    } est en échec.
fen_line = FEN : { $fen }

## Reasons

piece_on = { $piece } en { $square }
why_claims = Vous avez moins de matériel : la nulle est bonne à prendre.
why_promotes = { $move } promeut votre pion en { $piece }.
why_answers_check = { $move } pare l'échec { $way ->
        [takes] par une prise
        [flees] en déplaçant le roi
       *[blocks] en s'interposant
    }.
why_parries_mate = { $move } pare le mat qui menaçait en { $square }.
why_threatens_mate = { $move } menace de mater en { $square }.
why_forks = { $move } attaque à la fois { $pieces }.
why_saves = { $move } sauve { $piece }, qui était en prise.
why_checks = { $move } fait échec, et ne laisse { $count ->
        [one] qu'une réponse
       *[other] que { $count } réponses
    }.
why_attacks = { $move } menace de prendre { $piece }.
why_castles = Le roque éloigne votre roi du centre et met une tour en jeu.
why_passed_pawn = { $move } pousse un pion qu'aucun pion adverse ne peut arrêter, à { COUNT($count, "case") } de la promotion.
why_centre = { $move } installe un pion au centre.
why_supports = { $move } soutient votre pion en { $square }.
why_frees = { $move } ouvre la route à { $piece }.
why_king_comes_out = { $move } rapproche votre roi du centre : en finale, il doit se battre aussi.
why_develops = { $move } sort { $piece } de la première rangée, pour l'amener au jeu.
why_open_file = { $move } place votre tour sur la colonne { $file }, où aucun de vos pions ne la gêne.
why_scope = { $move } active { $piece }, qui vise { $count } cases au lieu de { $had }.
