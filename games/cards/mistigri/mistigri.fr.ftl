name = Mistigri
aliases = misti, mistigris, pamphile
pitch = Misez, changez vos cartes et sauvez au moins un pli. Le valet de trèfle bat tout, et cinq cartes d'une couleur raflent le pot.
rules =
    **But.** Avoir le plus de jetons après { $donnes ->
        [one] une seule donne
       *[other] { $donnes } donnes
    }. Il faut faire au moins un pli à chaque donne, sous peine de payer.

    **La donne.** Chacun met { $ante } au pot et reçoit cinq cartes. La suivante est retournée : sa couleur est l'**atout**. L'ordre est roi, dame, valet, **as**, 10, 9, 8, 7{ $players ->
        [4] , 6
       *[other] {""}
    }. Le valet de trèfle est le **Mistigri** : il bat tout, et compte toujours comme un atout.

    **L'écart.** Chacun, une fois, change de 0 à 5 cartes, tant qu'il en reste au talon.

    **Le flush.** Après les écarts, cinq cartes d'une même couleur raflent tout le pot, et la donne s'arrête. Entre deux flushs, celui d'atout l'emporte, sinon les plus hautes cartes.{ $joker ->
        [oui] {" "}Le Mistigri complète quatre cartes de n'importe quelle couleur.
       *[non] {""}
    }

    **Les plis.** Le voisin de gauche du donneur entame. Il faut fournir la couleur demandée, et monter si on le peut. Sans cette couleur, il faut couper si l'on a un atout assez fort pour prendre ; sinon, on joue ce qu'on veut.

    **Le paiement.** { $paiement ->
        [levee] Chaque pli rapporte un cinquième du pot.
       *[joueur] Qui a fait au moins un pli reprend { $ante } au pot.
    } Qui n'en a fait aucun y verse { $ante }. Ce qui n'est pas gagné reste pour la donne suivante ; à la fin, le pot va à qui a fait le plus de plis dans toute la partie.
how_to_type = Pour écarter, tapez vos cartes (`écart 7♦ 8♣`) ou `servi`. Pour jouer, une carte : `dame de pique`, `Dp` (p pique, c cœur, k carreau, t trèfle).
score = { $score ->
        [one] { $score } jeton
       *[other] { $score } jetons
    }

option_mise = Mise
    .value = { $value ->
        [one] { $value } jeton
       *[other] { $value } jetons
    }
option_donnes = Nombre de donnes
    .value = { $value ->
        [auto] deux par joueur
        [one] une donne
       *[other] { $value } donnes
    }
option_paiement = Paiement
    .value = { $value ->
        [levee] un cinquième du pot par pli, pour cinq mises
       *[joueur] une mise à qui fait au moins un pli
    }
option_joker = Mistigri dans un flush
    .value = { $value ->
        [oui] il complète toute couleur
       *[non] il ne complète que l'atout
    }

ask_exchange = { $flush ->
        [yes] Vous avez un flush ! Gardez vos cartes pour rafler le pot.
       *[no] Touchez les cartes à changer, { $most } au plus, ou gardez tout. Les atouts et les rois font les plis ; cinq cartes d'une couleur raflent le pot.
    }
the_card = { $card } (le Mistigri)
small_print = -# { $line }
reminder = Le Mistigri, V♣, est le plus fort atout. Ensuite : roi, dame, valet, as, 10…

antes = Chacun mise { $ante } { $ante ->
        [one] jeton
       *[other] jetons
    } : le pot en compte { $pot }.
stock_is_empty = Le talon est vide : pas d'écart pour { $who }.
flush = **Flush !** { $who } montre { $cards }.
flush_wins = { $who } { $count ->
        [one] rafle
       *[other] se partagent
    } le pot de **{ $pot }**.
settles = { $tricks ->
        [0] { $who } n'a fait aucun pli et verse { COUNT($amount, "jeton") } au pot.
       *[other] { $who } a fait { COUNT($tricks, "pli") } et { $paiement ->
            [levee] prend { COUNT($amount, "jeton") } au pot, un cinquième par pli.
           *[joueur] reprend sa mise, { COUNT($amount, "jeton") }.
        }
    }
last_pot = Avec { COUNT($tricks, "pli") } dans la partie, { $who } { $count ->
        [one] emporte
       *[other] se partagent
    } le dernier pot, de **{ $pot }**.
pot_is_shared = Le pot de { $pot } est partagé entre tous.
over = { $deals ->
        [one] La donne est jouée.
       *[other] Les { $deals } donnes sont jouées.
    }

pot_line = Pot : { $pot }. Jetons : { $stacks }. Donnes à jouer en tout : { $deals }.
taken_line = Plis de toute la partie : { $tricks }.
turned_line = Carte retournée : { $card }.
exchange_line = Écart en cours : de 0 à { $most } cartes.
exchanged = { $count ->
        [0] garde tout
       *[other] en change { $count }
    }
stacks = Jetons
pot = Pot : { $pot }
taken = Plis en tout
flush_of = Flush { DE($who) }

why_flush = Vous avez un flush : à moins d'un meilleur, il rafle le pot de { $pot }.
why_flush_draw = Vous ne gardez que du { $suit } : environ { $odds } % de chances de faire un flush, pour le pot de { $pot }.
why_breaks_flush = Vous avez cassé un flush, avec { $pot } dans le pot.
