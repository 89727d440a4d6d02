needs_server = Il faut un serveur pour chercher des joueurs. Ici, `/jouer` lance une partie contre les robots.
alone = **{ $game }** se joue en solitaire : lancez `/jouer { $typed }`.
gone = Cette table n'a plus de place pour vous. `/chercher` montre celles qui en ont.
title = ### Qui veut jouer ?
nothing = Aucune table n'attend de joueurs pour l'instant.
sought = 🔎 Demandé récemment : { $games }. Ouvrez une table, et je préviens qui l'attend.
seats = 👥 { $taken } sur { $most } : { $who }
betting = 👥 { $who } · misez pour vous asseoir
across = 🌍 table ouverte aux autres serveurs{ $rated ->
        [yes] , et alors non classée
       *[no] {""}
    }
hands = 📬 Votre main arrive en message privé
evening = **{ $title }** · <#{ $channel }> · { COUNT($taken, "inscrit") }
tournament = **{ $title }** · <#{ $channel }> · { $open ->
        [yes] inscriptions : { $taken } sur { $most }
       *[no] en cours
    }
duplicate = **Duplicate · { $game }** · <#{ $channel }> · clôture { $when }
already_open = { $count ->
        [one] Une table (**{ $game }**) attend déjà des joueurs :
       *[other] Des tables (**{ $game }**) attendent déjà des joueurs :
    }
seated = Vous avez votre place (**{ $game }**) dans <#{ $channel }>. Je vous y appellerai à votre tour.
calling = Vous avez votre place (**{ $game }**) dans <#{ $channel }>. La partie commence dès que les autres confirment leur présence.
started = 🎉 Votre partie (**{ $game }**) a commencé dans <#{ $channel }>.
still_waiting = Vous avez déjà une place (**{ $game }**) dans <#{ $channel }>.
waiting = 🔎 **{ $game }** : je vous cherche des joueurs.
    -# Si personne ne vient, je vous préviens des nouvelles tables pendant un jour encore.
card = **{ $game }** : qui veut jouer ? <#{ $channel }>
ping = 🔔 { $who } a ouvert une table : **{ $game }**.
offer = <@{ $id }> **{ $game }** : { $count ->
        [one] il reste une place libre. Un robot peut la prendre.
       *[other] il reste { $count } places libres. Des robots peuvent les prendre.
    }
called = - { $who } · toujours là ?
roll_call = <@{ $id }> 🔔 **{ $game }** : votre table est prête. Êtes-vous toujours là ? Sinon, votre place se libère { $when }.
offer_unrated = -# Avec un robot, ni cote ni jetons ne sont en jeu.
offer_daily = -# À un coup par jour, la table attend deux jours, et nul besoin d'être là en même temps.
pings = { $count ->
        [0] 🔕 Je ne vous préviens pour aucun jeu sur ce serveur.
       *[other] 🔔 Je vous préviens quand une table s'ouvre ici pour : { $games }.
    }
for_now = { $game } (prend fin { $when })
pings_how = -# Choisissez un jeu pour l'ajouter ou le retirer. Une alerte toutes les { $hours } heures au plus, et aucune pendant vos heures calmes ou vos vacances (`/réglages`).
stopped = Plus d'alerte pour ce jeu (**{ $game }**).
button = Boutons
    .pings = 🔔 Me prévenir
    .ping = 🔔 Me prévenir la prochaine fois
    .stop = 🔕 Ne plus me prévenir
    .stop_all = 🔕 Tout arrêter
    .tables = Tables ouvertes
    .play = Jouer
    .own = Ouvrir ma propre table
    .robots = { $count ->
        [one] 🤖 Prendre un robot
       *[other] 🤖 Ajouter { $count } robots
    }
    .here = Je suis là
    .daily = Un coup par jour
    .seek = 🔎 Choisir un jeu
across_note = -# Avec d'autres serveurs, on joue sans cote ni jetons ; seuls les noms et les coups circulent.
which = ### À quel jeu ?
    Je vous installe à une table, ou j'en ouvre une et je cherche des joueurs.
