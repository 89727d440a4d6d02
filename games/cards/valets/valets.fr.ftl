name = Les valets
aliases = valets, quatre valets, 4 valets, réussite des valets, patience des valets, jacks, four jacks, réussite
pitch = Une réussite en trois gestes : on tamise le paquet, et l'on espère n'y retrouver que les quatre valets.
rules =
    **But.** Se débarrasser de toutes les cartes, sauf des quatre valets. Il n'y a rien à décider : c'est une réussite, faites un vœu.

    **Un tour.** Les cartes sont réparties une à une en plusieurs paquets. On retourne chaque paquet et l'on écarte ses cartes jusqu'à tomber sur un valet. Ce valet reste en jeu, avec tout ce qu'il recouvre ; un paquet sans valet part en entier. On rassemble ce qui reste, sans mélanger.

    **Trois tours** : avec quatre paquets, puis trois, puis deux{ $auto ->
        [oui] , le tout d'un seul geste
       *[non] , un geste par tour
    }. C'est gagné dès qu'il ne reste que les valets. Sinon, votre score est le nombre de cartes en trop.

    **Vos chances** avec { $paquet } cartes : { $paquet ->
        [52] 8,0 %.
       *[32] 21,7 %.
    }
how_to_type = Tapez `tourne`.
score = { $score ->
        [0] aucune carte en trop
        [one] 1 carte en trop
       *[other] { $score } cartes en trop
    }

option_auto = Déroulement
    .value = { $value ->
        [oui] les trois tours d'un coup
       *[non] un tour à la fois
    }

ask = Tour { $round } sur 3 : { $count ->
        [one] plus qu'une carte à écarter !
       *[other] { $count } cartes à écarter.
    }
turn_button = Faire { $packets } paquets et les retourner
all_button = Jouer les trois tours

shuffled = Les { COUNT($count, "carte") } sont mélangées. Il ne devra rester que les quatre valets.
jack_found = Paquet { $number } : { $count ->
        [0] { $jack } d'emblée
       *[other] on écarte { $discards }, et voici { $jack }
    }{ $under ->
        [0] {""}
        [one] , qui recouvre 1 carte
       *[other] , qui recouvre { $under } cartes
    }.
no_jack = Paquet { $number } : pas de valet, on écarte { $discards }.
round_ends = Après le tour { $round }, il reste { COUNT($count, "carte") }.
succeeded = Les quatre valets sont seuls : la réussite est gagnée !
failed = Raté : { $count ->
        [one] une seule carte reste
       *[other] { $count } cartes restent
    } avec les valets.

start_caption = Départ
round_caption = Tour { $round }
lost_caption = Raté : { $count ->
        [one] 1 carte
       *[other] { $count } cartes
    } de trop
no_discard_caption = aucune
no_jack_caption = pas de valet
aim_caption = Ne gardez que les quatre valets
won_caption = Réussi !
discarded_caption = Écartées
kept_caption = Gardées
