title = 🔍 **{ $game }** · plateau d'analyse, que personne d'autre ne voit
mine = **Votre camp.**
theirs = **Camp { DE($who) }.**
would_end = 🏁 La partie finirait ici. { $reason }
on_turn = -# C'est à vous dans la vraie partie. Essayez des coups pour les deux camps : seul le bouton Jouer en joue un.
how = -# Jouez un coup pour { $who }, puis votre réponse, et enregistrez la suite : si { $who } joue ce coup, je réponds pour vous.
may_save = -# Enregistrez cette suite : si la partie la prend, je joue vos coups, écrits en gras.
is_saved = -# ✅ Suite enregistrée : si la partie la prend, je joue vos coups, écrits en gras.
overrules = -# ⚠️ L'enregistrer remplace { $count ->
        [one] une de vos suites, qui répond
       *[other] { $count } de vos suites, qui répondent
    } autrement.
played = ✅ Vous avez joué **{ $moves }**.
outdated = La position a changé depuis ce bouton, qui n'a donc rien fait. Voici où vous en êtes.

list = 🔀 **{ $game }** · { $count ->
        [0] vos coups conditionnels
        [one] votre suite conditionnelle, avec vos coups en gras
       *[other] vos { $count } suites conditionnelles, avec vos coups en gras
    }
none = Vous n'en avez aucun.
limits = -# Jusqu'à { $lines } suites de { $moves } coups, en comptant les deux camps. Elles sont secrètes. Une suite s'efface dès que la partie s'en écarte, et toutes si un coup est repris.
not_removed = Rien n'a été supprimé : la partie a avancé, ou cette suite n'existait plus. Voici ce qui reste.

duels_only = Seuls les jeux à deux, sans hasard ni secret, ont un plateau d'analyse.
too_deep = Une suite compte { $most } coups au plus, ceux des deux camps réunis.
too_many = Vous avez déjà { $most } suites conditionnelles à cette table : supprimez-en une pour en enregistrer une autre.

menu = Menus
    .recall = Voir une suite sur le plateau…
    .forget = Supprimer une suite…

button = Boutons
    .try_back = ◀️ Reculer
    .try_anew = ⏮️ Début
    .try_save = 💾 Enregistrer la suite
    .play = Jouer { $moves }{ $more ->
        [yes] , et garder la suite
       *[no] {""}
    }
    .lines = 🔀 Mes suites ({ $count })
    .new_line = 🔍 Nouvelle suite
    .forget_all = Tout supprimer
    .game = 🎯 Vraie partie
