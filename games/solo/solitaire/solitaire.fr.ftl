name = Solitaire
aliases = jeu du solitaire, solitaire à billes, billes, peg solitaire
pitch = Sautez une fiche par-dessus sa voisine pour l'enlever. Saurez-vous n'en laisser qu'une ?
rules =
    **But.** { $but ->
        [dessin] Reproduire le modèle affiché, en douze sauts exactement.
        [case] Ne laisser qu'une seule fiche, dans le trou que vous annoncez au départ.
       *[une] Ne laisser qu'une seule fiche sur le plateau.
    }

    **Le départ.** Les { $plateau ->
        [anglais] 33 trous du plateau anglais
       *[francais] 37 trous du plateau français
    } sont garnis, et { $depart ->
        [tire] une fiche est ôtée au hasard.
       *[libre] vous ôtez une fiche.
    } { $but ->
        [dessin] Le modèle apparaît alors, et il a toujours une solution.
       *[other] { $depart ->
            [tire] Il y a toujours une solution.
           *[libre] { $plateau ->
                [anglais] Tous les départs ont une solution.
               *[francais] Seize départs seulement ont une solution, et le centre n'en fait pas partie : ils sont marqués en or{ $but ->
                    [case] , et il faut choisir l'un d'eux
                   *[other] {""}
                }.
            }
        }
    }

    **Un saut.** Une fiche saute par-dessus sa voisine, en ligne ou en colonne, et retombe dans le trou vide juste derrière. La fiche sautée est enlevée. Jamais de diagonale.

    **Un coup de pouce.** { $indices ->
        [non] Il n'y a pas d'indices.
       *[oui] *Indice* cherche une solution et en montre le premier saut{ $annulations ->
            [0] {""}
           *[other] , ou dit combien de sauts reprendre
        } ; le résultat précise combien d'indices vous avez demandés.
    } { $annulations ->
        [0] Aucun saut ne s'annule : sans saut possible, la partie est perdue.
       *[other] *Annuler* reprend le dernier saut, vingt fois par partie au plus. Sans saut possible, il faut annuler ou terminer sur un échec.
    }

    **Un conseil.** { $but ->
        [dessin] Une fiche déjà bien placée peut devoir sauter, puis être remplacée.
       *[other] Videz d'abord les bords, et ne laissez aucune fiche isolée derrière vous.
    }
how_to_type = Tapez un trou (`d4`), ou un ou plusieurs sauts (`d2-d4 f3-d3`).{ $indices ->
        [oui] {" "}Pour un indice : `indice`.
       *[other] {""}
    }{ $annulations ->
        [0] {""}
       *[other] {" "}Pour revenir en arrière : `annuler`.
    }
score = { $score ->
        [one] { $score } fiche restante
       *[other] { $score } fiches restantes
    }

option_plateau = Plateau
    .value = { $value ->
        [anglais] anglais, 33 trous
       *[francais] français, 37 trous
    }
option_depart = Trou de départ
    .value = { $value ->
        [tire] tiré au sort
       *[libre] au choix
    }
option_but = But
    .value = { $value ->
        [case] finir dans un trou annoncé
        [dessin] reproduire un dessin en 12 sauts
       *[une] ne laisser qu'une fiche
    }

## Controls

ask_start = Quelle fiche ôtez-vous pour commencer ?{ $some ->
        [yes] {" "}Seuls les départs marqués en or ont une solution.
       *[no] {" "}Tous les départs ont une solution.
    }
ask_column = Dans quelle colonne ?
ask_hole = Quelle fiche ôtez-vous ?
ask_last_hole = Dans quel trou finira votre dernière fiche ?
ask_jump = Quelle fiche saute, et dans quel sens ?
ask_stuck = Plus aucun saut à faire. Annulez pour chercher autre chose, ou terminez la partie.
other_hole = Une autre…
flagged = { $hole } (sans solution)
give_up_button = Terminer

## Narration

removes = { $who } ôte la fiche { $hole }.
names = { $who } annonce que sa dernière fiche finira en { $hole }.
jumps = { $who } saute de { $start } en { $end } : { $left ->
        [one] plus qu'une fiche
       *[other] encore { $left } fiches
    }.
undoes = { $who } annule le saut de { $start } en { $end }.
gives_up = { $who } s'arrête là.
won = { $aim ->
        [dessin] Le dessin est reproduit
        [case] La dernière fiche est dans le trou annoncé
       *[une] Il ne reste qu'une fiche
    } : réussi, { $hints } !
lost = { $aim ->
        [dessin] Le dessin n'est pas reproduit.
       *[other] { $left ->
            [one] La dernière fiche n'est pas dans le trou annoncé.
           *[other] Plus aucun saut possible, et il reste { $left } fiches.
        }
    }
aim = { $aim ->
        [dessin] But : en douze sauts, ne laisser de fiches que dans les trous cerclés d'or.
        [case] But : ne laisser qu'une fiche, en { $hole }.
       *[une] But : ne laisser qu'une fiche.
    }
unsolvable = Ce départ n'a pas de solution : laissez le moins de fiches possible.
hint_jump = 💡 Sautez de { $start } en { $end } : une solution passe par là.
hint_back = 💡 { $hopeless ->
        [yes] Cette position n'a plus de solution.
       *[no] Je ne trouve pas de solution à partir d'ici.
    } { $back ->
        [0] Je n'en vois pas non plus à portée de vos annulations.
        [one] Il y en a une si vous annulez le dernier saut.
       *[other] Il y en a une si vous annulez { $back } sauts.
    }

## Refusals

open_first = Il faut d'abord ôter une fiche : indiquez son trou, par exemple `d3`.
name_first = Annoncez d'abord le trou où finira la dernière fiche.
no_such_hole = Ce plateau n'a pas de trou { $hole }.
start_must_be_solvable = En partant de { $hole }, on ne peut pas finir avec une seule fiche. Départs possibles : { $holes }.
end_must_be_reachable = Avec ce départ, la dernière fiche ne peut pas finir en { $hole }. Trous possibles : { $holes }.
jump_has_two_holes = Où va la fiche { $hole } ? Un saut s'écrit avec son départ et son arrivée, comme `d2-d4`.
jump_is_straight = { $jump } : une fiche saute exactement un trou, en ligne ou en colonne.
needs_a_fiche = { $jump } : il n'y a pas de fiche en { $hole }.
needs_a_neighbour = { $jump } : il faut sauter par-dessus une fiche, et { $hole } est vide.
needs_an_empty_hole = { $jump } : il faut retomber dans un trou vide, et { $hole } est occupé.
twelve_jumps = Le dessin se fait en douze sauts, pas un de plus.
not_stuck = On ne termine que faute de saut, et il vous en reste. Pour abandonner, utilisez `/quitter`.

## Text form and picture

row_line = { $first } à { $last } : { $signs }
pattern_line = Trous vides du dessin : { $holes }.
holes_line = { $naming ->
        [yes] Derniers trous possibles
       *[no] Départs qui ont une solution
    } : { $holes }.
jumps_line = Fiches (●) : { $left }. { $count ->
        [0] Aucun saut possible.
       *[other] Sauts possibles : { $jumps }.
    }
fiches = { $count ->
        [one] fiche
       *[other] fiches
    }
jumps_left = { $count ->
        [one] saut
       *[other] sauts
    }
    à faire

## Reasons

why_good_hole = { $naming ->
        [yes] Depuis votre départ, la dernière fiche peut finir en { $move }.
       *[no] Le départ en { $move } a une solution.
    }
why_bad_hole = Le départ en { $move } n'a aucune solution.
why_undo = Je ne vois plus de solution ici, mais il y en a une en annulant { COUNT($count, "saut") }.
why_stuck = Il ne reste aucun saut à faire.
why_solves = { $move } { $count ->
        [0] termine le solitaire.
       *[other] mène à une solution, qui continue par { $line }.
    }
why_tidy = Je ne vois pas de solution : { $move } est le saut qui garde vos fiches le mieux groupées.
why_dead_end = Après { $move }, { $strands ->
        [yes] la fiche en { $hole } n'a plus de voisine et{" "}
       *[no] {""}
    }{ $proven ->
        [yes] il n'y a plus de solution.
       *[no] je ne trouve plus de solution.
    }
