name = Écarté
aliases = ecarte, l'écarté, ékarté
pitch = Cinq cartes, un atout et un marchandage : demanderez-vous d'autres cartes, et vous les accordera-t-on ?
rules =
    **But.** { $cible ->
        [1] Marquer plus que l'adversaire en une seule donne
       *[other] Atteindre { $cible } points avant l'adversaire
    }, en faisant au moins trois plis sur cinq.

    **La donne.** Chacun reçoit cinq cartes d'un jeu de 32. La suivante est retournée : sa couleur est l'**atout**, qui bat les autres. Attention à l'ordre : roi, dame, valet, **as**, 10, 9, 8, 7.

    **L'écart.** Qui n'a pas distribué joue tout de suite (**d'autorité**), ou propose de changer de 1 à 5 cartes. Si le donneur refuse, on joue. S'il accepte, l'échange se fait, et lui-même change ensuite de 0 à 5 cartes. { $ecarts ->
        [un] Puis on joue.
       *[plusieurs] On peut reproposer, tant qu'il reste des cartes au talon.
    }

    **Les plis.** Qui n'a pas distribué entame. Il faut fournir la couleur demandée, et monter si on le peut ; sans cette couleur, il faut couper si on a de l'atout. Qui remporte un pli entame le suivant.

    **Les points**
    - Trois ou quatre plis : 1 point. Les cinq (**la vole**) : 2 points.
    - 1 de plus si le perdant avait joué d'autorité, ou refusé la première proposition{ $plafond ->
        [2] , sans jamais dépasser 2.
       *[other] .
    }
    - Le **roi d'atout** en main : 1 point, annoncé pour vous avec votre première carte.
    - { $retourne ->
        [toujours] Le donneur marque 1 point pour la carte retournée, quelle qu'elle soit.
       *[roi] Le donneur qui retourne un roi marque 1 point.
    }
how_to_type = Avant le jeu, tapez `joue`, `propose 7♦ 8♣`, `accepte`, `refuse`, `écart 7♦` ou `servi`. Ensuite, une carte : `dame de pique`, `Dp` (p pique, c cœur, k carreau, t trèfle).
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_cible = Fin de la partie
    .value = { $value ->
        [1] après une seule donne
       *[other] à { $value } points
    }
option_plafond = Maximum pour les plis d'une donne
    .value = { $value } points
option_retourne = Point de la carte retournée
    .value = { $value ->
        [toujours] pour toute carte
       *[roi] pour un roi seulement
    }
option_ecarts = Écarts par donne
    .value = { $value ->
        [un] un seul
       *[plusieurs] autant qu'on en accepte
    }

## Controls

ask_propose = Touchez les cartes que vous voudriez changer et proposez l'écart, ou jouez avec cette main.{ $first ->
        [yes] {" "}Jouer d'autorité et perdre donne 1 point de plus à l'adversaire.
       *[no] {""}
    }
ask_answer = On vous propose un écart. Si vous acceptez, vous pourrez aussi changer des cartes.{ $first ->
        [yes] {" "}Refuser et perdre donne 1 point de plus à l'adversaire.
       *[no] {" "}Refuser ne coûte plus rien.
    }
ask_follow = Vous pouvez aussi changer des cartes, { $most } au plus : touchez-les, ou gardez tout.
joue_button = { $first ->
        [yes] Jouer d'autorité
       *[no] Jouer
    }
accepte_button = Accepter
refuse_button = Refuser
propose_button = { $count ->
        [0] Proposer un écart
        [one] Proposer d'écarter { $count } carte
       *[other] Proposer d'écarter { $count } cartes
    }
propose_label = Proposer d'écarter { $cards }

## Narration

turn_up_scores = { $king ->
        [yes] C'est le roi d'atout : { $who } marque 1 point.
       *[no] { $who } marque le point de la carte retournée.
    }
proposes = { $who } propose un écart.
accepte = { $who } accepte.
refuse = { $who } refuse{ $first ->
        [yes] {" "}d'emblée, au risque de céder 1 point de plus.
       *[no] , et l'on joue.
    }
joue = { $first ->
        [yes] { $who } joue d'autorité, au risque de céder 1 point de plus.
       *[no] { $who } ne propose plus rien, et l'on joue.
    }
king = { $who } annonce le roi d'atout ({ $card }) et marque 1 point.
wins_deal = { $who } fait { $tricks ->
        [5] la vole, les cinq plis,
       *[other] { COUNT($tricks, "pli") }
    } et marque **{ $points ->
        [one] { $points } point
       *[other] { $points } points
    }**{ $fault ->
        [refusal] , car { $loser } avait refusé l'écart.
        [authority] , car { $loser } jouait d'autorité.
       *[none] .
    }
target = { $who } atteint les { $target } points.
deal_played = La donne est jouée.

## Refusals

must_propose = Dites d'abord si vous jouez avec cette main (`joue`) ou si vous proposez un écart (`propose 7♦ 8♣`).
must_answer = Un écart vous est proposé : répondez d'abord `accepte` ou `refuse`.
must_follow = Vous avez accepté l'écart : dites quelles cartes vous changez (`écart 7♦`), ou `servi`.

## Text form and picture

score_line = { $target ->
        [1] Une seule donne
       *[other] Partie en { $target }
    }. Score : { $first } { $a }, { $second } { $b }.
turned_line = Carte retournée : { $card }. Ordre : roi, dame, valet, as, 10, 9, 8, 7.
step_line = { $who } { $step ->
        [propose] joue avec sa main, ou propose un écart.
        [answer] accepte ou refuse l'écart proposé.
       *[follow] peut changer des cartes à son tour.
    }
proposed_line = Vous proposez d'écarter : { $cards }.
risk_line = { $who } { $fault ->
        [refusal] a refusé l'écart
       *[authority] joue d'autorité
    } : sa défaite vaudrait 1 point de plus.
trump_title = Atout { $suit }
order = Ordre des cartes
tricks_title = Plis
proposal = propose un écart
refusal = a refusé l'écart
authority = joue d'autorité

## Reasons

why_play = Avec { $cards }, vous avez de quoi jouer : un écart donnerait aussi de nouvelles cartes à votre adversaire.
why_accept = Vous avez { $count } cartes qui ne sont ni des atouts ni des rois : accepter vous permet d'écarter aussi.
why_at_risk = { $count ->
        [0] Sans atout ni roi
        [one] Avec un seul atout ou roi
       *[other] Avec seulement deux atouts ou rois
    }, jouer sans écart risquait de coûter un point de plus.
