managers_only = Il faut la permission « Gérer le serveur » pour cela.
end_ask = Fermer cette table (**{ $game }**) ? Chacun repart avec les jetons qu'il a devant lui, une mise fixe est rendue, et personne ne gagne.
end_visit = Cette table (**{ $game }**) se tient ailleurs. La retirer de ce serveur ? Une partie commencée continue sans ce plateau.
no_table = Aucune table n'est ouverte dans <#{ $channel }>. Si elle est dans un fil ou un post, c'est lui qu'il faut indiquer.
ended = La table est fermée.
granted = { $who } : { SIGNED($change) }. Son solde est de { $amount }.
too_much = Ce montant ne peut pas dépasser { $most }.
too_many_channels = La liste tient { $most } salons au plus : retirez-en un d'abord.
share_elsewhere = Sur ce serveur, je ne publie pour tout le monde que dans { $channels }.
summary =
    **Réglages du serveur**
    - Langue des tables : { $language }
    - Rythme habituel : { $pace }
    - Salons de jeu : { $where }
    - Tables partagées avec l'extérieur : { $guests ->
        [yes] permises
       *[no] interdites
    }
    - Casino : { $casino }
    - Jetons : { $starting } au départ, { $daily } par jour
    - Plafond des pertes par jour : { $losses }
    - Plafond des dons par jour : { $gifts }
    - Rôle des organisateurs : { $organisers }
    - Fuseau horaire : { $zone }. Le jour suivant commence { $next_day }
    - Salon des résultats : { $results }
house_rule = - { $game } : { $options }
nowhere = non publiés
cannot_post = Je ne peux pas écrire dans <#{ $channel }> : donnez-m'y d'abord « Voir le salon » et « Envoyer des messages ».
everywhere = tous les salons
everyone = tout le monde
no_cap = aucun
casino_open = ouvert dans { $where }, pour { $who }
casino_closed = fermé
button = Boutons
    .end = Fermer la table
