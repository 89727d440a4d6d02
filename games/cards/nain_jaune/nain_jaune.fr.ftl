name = Nain jaune
aliases = le nain jaune, lindor, yellow dwarf
pitch = « 4 sans 5 ! » Enchaînez les cartes de l'as au roi, raflez les cases du plateau, et ne restez pas avec le Nain jaune.
rules =
    **But.** Avoir le plus de jetons après { $donnes ->
        [one] une seule donne
       *[other] { $donnes } donnes
    }. On en apporte { $bring }, et l'on ne peut pas perdre davantage.

    **Le plateau.** Avant chaque donne, chacun mise { COUNT($stake, "jeton") } sur les cinq belles cartes : { $box1 } sur le 10♦, { $box2 } sur le V♣, { $box3 } sur la D♠, { $box4 } sur le R♥ et { $box5 } sur le 7♦, le Nain jaune. Poser une belle carte rapporte toute sa case ; une case non gagnée reste pour la donne suivante.

    **Une suite.** Vous choisissez par quelle valeur commencer, et les cartes montent une à une vers le roi, sans regarder les couleurs. Quand il vous manque la suivante (« sans 5 »), le premier joueur après vous qui l'a continue. Tout cela se fait seul, les belles cartes partant les premières. Après un roi, ou si personne ne peut suivre, qui a posé en dernier lance une nouvelle suite. Chacun a { $hand } cartes ; les { $talon } qui ne sont pas distribuées font les trous.

    **Dès qu'une main est vide**, on règle :
    - chacun paie au gagnant { $paiement ->
        [cartes] { $mise } par carte restée en main
       *[points] les points de sa main (1 pour l'as, 10 pour une figure, sa valeur pour toute autre carte){ $mise ->
            [1] {""}
           *[other] , multipliés par { $mise }
        }
    } ;
    - qui a encore une belle carte verse dans sa case autant qu'elle contenait ;
    - **grand opéra** : le gagnant qui a posé toute sa main sans que personne ne joue entre-temps ramasse d'abord tout le plateau.
    Qui n'a pas assez paie ce qu'il a.

    **La fin.** Après la dernière donne, ou dès que quelqu'un ne peut plus miser, ce qui reste sur le plateau est partagé entre tous.
how_to_type = Tapez la valeur qui lance la suite : `5`, `valet`, `as`.
score = { $score ->
        [one] { $score } jeton
       *[other] { $score } jetons
    }

option_donnes = Nombre de donnes
    .value = { $value ->
        [auto] une par joueur
        [1] 1 donne
       *[other] { $value } donnes
    }
option_paiement = Cartes restées en main
    .value = { $value ->
        [cartes] un jeton par carte
       *[points] un jeton par point
    }
option_mise = Mises
    .value = { $value ->
        [1] ordinaires
       *[other] multipliées par { $value }
    }

ask_ahead = Vous pouvez choisir d'avance, en secret, le départ de votre prochaine suite dans cette donne.
ask = Par quelle valeur lancez-vous la suite ? Chaque bouton dit jusqu'où votre main la mène{ $starred ->
        [yes] {" "}; une ★ gagne une case.
       *[no] .
    }

## Narration

deals = { $deals ->
        [1] Chacun
       *[other] Donne { $number } sur { $deals } : chacun
    } mise { COUNT($stake, "jeton") }, et { $who } commence.{ $number ->
        [1] {" "}Les suites se déroulent seules : on ne choisit que par où lancer les siennes.
       *[other] {""}
    }
lacks = { $who } pose { $cards } : « sans { $wanted } ».
nobody = { $who } pose { $cards } : « sans { $wanted } », et personne ne peut suivre.
king = { $who } pose { $cards } et garde la main.
goes_out = { $who } pose { $cards } et n'a plus de cartes !
wins_a_box = ★ { $who } gagne les { COUNT($count, "jeton") } de la case { $card }.
wins_the_dwarf = ★ Le Nain jaune ! { $who } gagne ses { COUNT($count, "jeton") }.
opera = Grand opéra ! { $who } a tout posé d'une traite{ $count ->
        [0] .
       *[other] {" "}et ramasse les { COUNT($count, "jeton") } du plateau.
    }
pays = { $who } reste avec { $cards } et paie { $paid } { $paid ->
        [one] jeton
       *[other] jetons
    } à { $winner }{ $fines }{ $short ->
        [yes] {" "}: c'est tout ce qui lui restait.
       *[no] .
    }
fine = , plus { $count } dans la case { $card }
boxes_shared = Les { COUNT($count, "jeton") } restés sur le plateau sont partagés.
all_dealt = { $count ->
        [one] La donne est jouée.
       *[other] Les { $count } donnes sont jouées.
    }
cannot_stake = Quelqu'un n'avait plus les { COUNT($stake, "jeton") } de la mise : la partie s'arrête.

rank_not_held = Vous n'avez aucune carte de cette valeur ({ $rank }). Vous pouvez commencer par { $held }.

## Text form and picture

deal_caption = { $deals ->
        [1] Cette donne
       *[other] Donne { $number }/{ $deals }
    }
box = { $count } sur { $card }
boxes_line = Plateau : { $boxes }.
stacks_line = Jetons : { $stacks }.
spell = { $who } { $cards }
run_line = Suite : { $spells }.
settled_line = { $number ->
        [1] Règlement de la donne :
       *[other] Règlement de la donne { $number } :
    }
without_caption = sans { $rank }
settled_caption = { $number ->
        [1] { $who } a gagné la donne
       *[other] { $who } a gagné la donne { $number }
    }
first_caption = { $who } lance la première suite
won_caption = gagnée

## Reasons

starting = commencer par { $card }
why_out = Cette suite vide votre main, et gagne la donne.
why_box = Vous posez à coup sûr { $cards }, pour { COUNT($count, "jeton") }.
why_king = Vous posez { $cards }, et le roi vous laisse la main.
why_gap = Il ne peut rester de { $rank } à personne pour suivre : vous gardez la main.
why_ace = Aucune suite n'arrive jusqu'à un as : il ne part que si vous commencez par lui.
why_lowest = Partez de votre plus petite carte : en montant, la suite peut repasser par les autres.
why_long = Vous posez { $count } cartes d'affilée : { $cards }.
why_towards = La suite monte vers votre { $card }, une belle carte.
why_skips_prize = Cette suite partait au-dessus de votre { $card }, dont la case valait { COUNT($count, "jeton") }.
why_skips = Cette suite laissait votre { $card } de côté, sans garantie de reprendre la main.
