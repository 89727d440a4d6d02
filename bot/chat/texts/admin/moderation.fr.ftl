not_a_bot = Les bots ne jouent pas : choisissez un membre.

## Bans

too_many_bans = Un serveur compte { $most } exclusions au plus : levez-en une avec `/admin réadmettre`, ou bannissez ce membre du serveur lui-même.
bans_self = Vous ne pouvez pas vous exclure vous-même. Pour vous fermer le casino, utilisez `/jetons exclusion`.
usual_durations = 1 heure, 1 jour, 3 jours, 1 semaine, 1 mois, pour toujours
not_a_duration = « { $typed } » n'est pas une durée. Donnez un nombre et son unité, comme `2 h`, `3 jours` ou `1 semaine`, ou bien `pour toujours`.
minutes_or_months = « { $typed } » : des minutes ou des mois ? Écrivez `min` ou `mois`.
duration_range = Une exclusion dure de 1 minute à { $years } ans, ou `pour toujours`.
until = jusqu'au <t:{ $until }:f>
for_good = pour toujours
banned = ⛔ Mes jeux sont fermés à **{ $who }** sur ce serveur { $term }. Ses jetons et ses cotes sont conservés.
plays_on = Ce membre peut finir { $begun }, pour que personne ne perde sa mise.
    -# Arrêter ses parties ferme ces tables sans gagnant et rend les jetons qui s'y trouvent. Un tournoi continue sans lui, et lui rembourse son inscription à la fin.
tables = { $count ->
        [one] une partie
       *[other] { $count } parties
    }
events = { $count ->
        [one] un tournoi
       *[other] { $count } tournois
    }
expelled = **{ $who }** n'a plus ni partie ni tournoi sur ce serveur.
unbanned = **{ $who }** peut de nouveau jouer sur ce serveur.
not_banned = Aucune exclusion ne vise { $who } ici.
bans = ### Exclusions en cours
nobody_banned = Personne n'est exclu.

## Resets

one_wallet = Un membre n'a qu'une bourse pour tous les jeux : n'indiquez pas de `jeu`.
ask_wallet = **{ $who }** : remettre sa bourse à { $amount }, lui reprendre ses titres, et retirer ses gains des classements ? C'est définitif.
ask_rating = **{ $who }** : effacer sa cote et ses trophées ({ $game }) ? Ses adversaires gardent la leur. C'est définitif.
ask_ratings = **{ $who }** : effacer **toutes** ses cotes, ses victoires classées et ses trophées ? Ses adversaires gardent les leurs. C'est définitif.
wallet_reset = **{ $who }** repart avec { $amount }.
rating_reset = C'est fait : **{ $who }** repart comme à son arrivée.
no_rating = { $who } n'a pas de cote { $any ->
        [yes] sur ce serveur
       *[no] à ce jeu
    }.
jetons_in_play = { $who } a des jetons en jeu à une table ou dans un tournoi, qui lui reviendraient ensuite. Attendez la fin, ou fermez d'abord la table (`/admin fermer`) ou annulez le tournoi.

## Organisers

organisers = Les membres de { $role } peuvent désormais régler toute table en attente, et ouvrir, lancer ou annuler tout tournoi.
no_organisers = Il n'y a plus de rôle d'organisateurs.
not_everyone = Tout le monde pourrait régler les tables de tout le monde : choisissez un rôle.
no_role = aucun

## The record

record = ### Journal de modération
record_of = ### Journal de modération : <@{ $id }>
nothing = Rien n'y est inscrit.
reason = > { $reason }
deed = Actes
    .ban = ⛔ A exclu **{ $who }** { $term }
    .unban = ✅ A réadmis **{ $who }**
    .disqualify = 🏆 A retiré **{ $who }** d'{ $event }
    .rating = 📉 A effacé une cote : **{ $who }** ({ $game })
    .ratings = 📉 A effacé toutes les cotes : **{ $who }**
    .wallet = 🪙 A réinitialisé une bourse : **{ $who }**, de { $had } à { $amount }
    .grant = 🪙 A modifié une bourse : **{ $who }**, { SIGNED($change) }
    .close = 🚪 A fermé une table ({ $game }) { $channel }
    .amend = 🎲 A réglé la table que tient **{ $who }** ({ $game })
    .start = 🎲 A lancé la table que tient **{ $who }** ({ $game })
    .unseat = 🎲 A retiré **{ $who }** d'une table ({ $game })
    .begin = 🏆 A lancé { $event }
    .call_off = 🏆 A annulé { $event }
    .organisers = ⚙️ Rôle des organisateurs : { $role }
    .title = 🎖️ Titre **{ $title }** mis en vente, pour { $price } 🪙
    .untitle = 🎖️ Titre **{ $title }** retiré (achats remboursés : { $buyers })
    .settings = ⚙️ { $change }
button = Boutons
    .expel = Arrêter ses parties
    .reset = Effacer
    .bans = Exclusions en cours
tournament = un tournoi ({ $game })
evening = une soirée jeux
how = -# `/admin exclure` écarte un membre, `/admin fermer` ferme une table, `/admin effacer` annule des gains douteux.
lift = Réadmettre un membre…
