name = Président
aliases = le président, trou du cul, trouduc, tdc
pitch = Montez sur les cartes des autres et videz votre main : le premier sera président, le dernier lui cédera ses meilleures cartes.
rules =
    **But.** Vider sa main avant les autres. Les 52 cartes sont distribuées, et les couleurs ne comptent pas. De la plus faible à la plus forte : 3, 4, … 10, valet, dame, roi, as, **2**.

    **Un pli.** Qui a la main pose une à quatre cartes de même valeur. Chacun à son tour en pose **autant**, d'une valeur plus forte, ou passe. On peut passer sans y être forcé, et casser une paire. Un **2** ferme le pli ; sinon, il finit quand le tour revient au dernier qui a posé. Celui-ci a la main, ou le suivant s'il n'a plus de cartes.

    { $ou_rien ->
        [oui] **« Ou rien ».** On peut aussi poser la même valeur. Le suivant doit alors la poser encore, ou saute son tour sans quitter le pli. La quatrième carte d'une valeur ferme le pli.
       *[non] On ne peut pas poser la même valeur : il faut toujours monter.
    }

    **Les places** suivent l'ordre de sortie : le premier est président, le dernier trouduc. **Finir sur un 2** vous classe dernier, derrière même celui qui garde des cartes. Chacun marque un point par joueur classé derrière lui. Après { COUNT($manches, "manche") }, le plus gros total gagne.

    **L'échange.** Dès la deuxième manche, le trouduc cède ses deux meilleures cartes au président, qui lui en rend deux au choix. À quatre joueurs ou plus, le deuxième et l'avant-dernier font de même avec une carte. Le trouduc distribue et ouvre.

    **Nos choix.** Le décompte des points est le nôtre. Passer vaut pour tout le pli. Pas de révolution, ni de carte posée hors de son tour, et personne ne change de place. Si plusieurs finissent sur un 2, le premier à le faire est dernier.
how_to_type = Tapez vos cartes (`7`, `R R`, `paire de 9`) ou `passe`. À l'échange : `donne 3 4`.
score = { COUNT($score, "point") }

option_ou_rien = « Ou rien »
    .value = { $value ->
        [non] non : il faut toujours monter
       *[oui] oui : on peut poser la même valeur
    }

title_president = président
title_vice_president = vice-président
title_neutral = neutre
title_vice_trouduc = vice-trouduc
title_trouduc = trouduc

## Controls

wanted = { $how ->
        [same] **{ $cards } ou rien**
       *[other] { $count ->
            [1] une carte
            [2] une paire
            [3] un brelan
           *[other] un carré
        }{ $how ->
            [from] , **{ $cards }** ou mieux
           *[above] {" "}qui batte **{ $cards }**
        }
    }
ask = Il faut { $wanted }. { $can ->
        [yes] Posez, ou passez
       *[no] Vous n'avez pas de quoi : passez
    }{ $free ->
        [yes] {" "}(vous restez dans le pli).
       *[no] .
    }
ask_lead = Vous avez la main : quelle valeur posez-vous ?
ask_count = Combien de { $rank } posez-vous ?
ask_gift = Choisissez { $count ->
        [one] la carte
       *[other] les deux cartes
    } que vous rendez à { $who }.
ask_ahead = Vous pouvez choisir en secret votre prochain coup dans ce pli.
give = Donner { $cards }
give_none = Donner

## Narration

dealt = { $manche }{ $who } distribue toutes les cartes.
pays = { $who } cède { $count ->
        [one] sa meilleure carte
       *[other] ses deux meilleures cartes
    } à { $other }.
returns = { $who } rend { $count ->
        [one] une carte
       *[other] deux cartes
    } à { $other }.
you_give = Vous donnez { $cards }.
you_get = Vous recevez { $cards }.
plays = { $who } { $opens ->
        [yes] ouvre avec
       *[no] pose
    } { $cards }{ $effect ->
        [two] {" "}et ferme le pli.
        [four] {" "}: carré, le pli est fermé.
        [same] {" "}: « { $rank } ou rien ! »
       *[none] .
    }
skipped = { $who } saute son tour.
leads = { $won ->
        [yes] { $who } remporte le pli.
       *[no] Le pli est fini : la main passe à { $who }.
    }
out = { $who } n'a plus de cartes : **{ $title }** !
out_on_two = { $who } finit sur un 2, ce qui ne pardonne pas : **{ $title }** !
place = { $who } { $title } (+{ $n })
placed = Fin de la manche : { $places }.

## Refusals

give_first = L'échange d'abord : rendez { $count ->
        [one] une carte à { $who }, par exemple `donne 3`
       *[other] deux cartes à { $who }, par exemple `donne 3 4`
    }.
nothing_to_give = On ne donne de cartes qu'à l'échange, au début d'une manche.
not_held = { $count ->
        [0] Vous n'avez pas cette valeur en main : { $rank }.
       *[other] Vous n'avez que { $count } { $rank }.
    }
one_rank = Les cartes posées ensemble doivent être de même valeur.
as_many = Ce pli se joue à { COUNT($count, "carte") } : posez-en autant, ou passez.
does_not_fit = Cela ne se pose pas ici : il faut { $wanted }.
leader_plays = Vous avez la main : vous ne pouvez pas passer.

## Text form and picture

exchange_line = Échange des cartes : on attend { $who }.
trick_line = Le pli : { $plays }. Il faut { $wanted }.
opening_line = { $who } ouvre le pli.
passed_line = Hors du pli : { $who }.
exchange_caption = L'échange : ce que chacun reçoit
opening_caption = { $who } a la main
closed_caption = Dernier pli
same_caption = { $rank } ou rien !
passed_caption = Hors du pli
out_caption = { $place }{ $place ->
        [1] er
       *[other] e
    }

## Reasons

why_out = Ce sont vos dernières cartes : vous finissez { $title }.
why_then_out = Personne ne peut monter dessus : vous gardez la main, et finissez avec { $cards }.
why_two_in_time = La fin approche : un 2 joué maintenant vous donne la main, alors que finir dessus vous classerait au plus bas.
why_two = Le 2 ferme le pli, et vous ouvrez le suivant avec ce qui vous arrange.
why_four = Le carré ferme le pli, et vous avez la main.
why_master = D'après les cartes déjà vues, personne ne peut répondre : vous aurez la main.
why_ou_rien = À valeur égale, { $who } doit poser la même ou sauter son tour.
why_lowest = Vos cartes les plus faibles sont les plus dures à placer : profitez de la main pour vous en défaire.
why_cheapest = C'est le moins cher que vous puissiez poser sans rien casser.
why_whole = Cela vous débarrasse d'une valeur entière ({ $rank }), sans rien casser.
why_least = C'est la plus faible valeur que vous puissiez poser, et vous restez dans le pli.
why_not_only_twos = Poser ne vous laisserait que des 2, et finir sur un 2 classe au plus bas.
why_keeps_sets = Pour suivre, il faudrait casser des cartes que vous poserez ensemble plus tard.
why_keeps_high = Gardez vos fortes cartes pour prendre la main au bon moment.
why_stays_in = Sur un « ou rien », passer ne vous sort pas du pli.
why_lowest_gift = { $count ->
        [one] C'est votre plus faible carte, la plus dure
       *[other] Ce sont vos plus faibles cartes, les plus dures
    } à placer.
why_whole_gift = Vous ne cassez rien, et il vous reste moins de valeurs à placer.
why_missed = Vous pouviez vous défaire de { $cards } sans rien casser.
why_high_gift = Vous cédiez { $rank }, en gardant de petites cartes.
why_left_with_two = Il ne vous restait alors que des 2, et finir sur un 2 classe au plus bas.
why_too_high = Vous dépensiez { $cards }, alors que { $lower } pouvait se poser.
why_breaks = Cela cassait vos { $rank }.
