balance = 🪙 Vous avez **{ $amount }** sur ce serveur.
    -# Les jetons sont virtuels : ils ne s'achètent pas et ne se revendent pas.
claimed = 🪙 Voici vos { $received } du jour. Vous avez **{ $amount }**.
gave = 🪙 { $giver } donne **{ $amount }** à { $receiver }.
not_to_a_bot = Les bots n'ont pas de bourse : choisissez un membre.
history = 🪙 **Votre bourse : { $amount }**
line = <t:{ $at }:d> **{ SIGNED($amount) }** { $what }
someone = un ancien membre
reason = Motifs
    .start = jetons de départ
    .daily = jetons du jour
    .grant = décision d'un modérateur
    .erasure = effacement de vos données
    .title = { $gain ->
        [yes] remboursement d'un titre retiré
       *[no] achat d'un titre
    }
    .gift = { $gain ->
        [yes] don de { $other }
       *[no] don à { $other }
    }
    .tournament = { $gain ->
        [yes] reçus d'un tournoi ({ $game })
       *[no] versés à un tournoi ({ $game })
    }
    .table = { $gain ->
        [yes] sortis de la table ({ $game })
       *[no] mis sur la table ({ $game })
    }
exclude_ask = Le casino vous sera fermé pendant **{ $days ->
        [one] 1 jour
       *[other] { $days } jours
    }**, sur tous les serveurs, et vous quitterez ses tables avec vos jetons, sauf une partie entre joueurs déjà commencée. Personne ne pourra écourter ce délai, pas même vous.
button = Boutons
    .daily = Prendre mes jetons du jour
    .history = Historique
    .newer = ◀ Plus récents
    .older = Plus anciens ▶
    .exclude = Me fermer le casino
