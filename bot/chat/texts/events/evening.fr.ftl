## The board

title = Soirée jeux
about = Un jeu par manche, des tables qui tournent, un seul classement. On arrive et on part quand on veut.
coming = **Inscrits** ({ $count })
host = -# { $who } anime la soirée{ $timed ->
        [yes] . La première manche part d'elle-même à l'heure dite.
       *[no] , et lance chaque manche.
    }
programme = 📋 { $begun ->
        [yes] À suivre :
       *[no] Au programme :
    } { $games }
votes = 🗳️ Prochain jeu :
no_vote = 🗳️ Votez pour le prochain jeu. Sans vote, le sort décide.
vote = 🗳️ **Quel jeu, à la prochaine manche ?** Ceux-ci conviennent à votre nombre.
lasts = environ { $n } min{ $duels ->
        [yes] , à deux
       *[no] , à plusieurs
    }
round = **Manche { $number }{ $rounds ->
        [0] { "" }
       *[other] { " " }sur { $rounds }
    } · { $game }**
round_over = **La manche { $number } est finie** ({ $game }). La suivante part au signal de l'hôte.
robot = un robot
gone = départ
points = De { $win } points pour le premier d'une table à 0 pour le dernier
total = { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
played = { COUNT($rounds, "manche") } · { COUNT($players, "joueur") }
won = 🏆 **{ $who } { $count ->
        [one] remporte
       *[other] remportent
    } la soirée !**
cancelled = La soirée est annulée.
button = Boutons
    .next = ▶ Manche suivante
    .end = Finir la soirée
    .vote = 🗳️ Voter
yes = Oui
    .forfeit = Quitter la soirée
    .cancel = Annuler la soirée
    .end = Finir la soirée

## Answers

opened = Votre soirée est ouverte, et vous en êtes.
welcome = C'est noté. Je vous appellerai dans un fil pour chaque partie.
welcome_late = C'est noté : vous jouez dès la prochaine manche. Je vous appellerai à votre table.
drawn = Les tables sont tirées, et s'ouvrent.
voted = Votre voix va à ce jeu : **{ $game }**.
left = Vous n'êtes plus sur la liste.
forfeited = Bonne soirée ! Vous gardez vos points, et pouvez revenir.
ask_forfeit = Vous êtes à une table : en partant maintenant, vous ne marquez rien pour cette manche. Vous gardez vos autres points.
ask_cancel = Annuler cette soirée ?
ask_end = Des tables jouent encore. Si vous finissez la soirée maintenant, elles sont fermées et ne rapportent rien.

## Refusals

too_many_games = Un programme compte { $most } jeux au plus.
join_to_vote = Touchez d'abord **Je viens** : le vote est pour ceux qui jouent.
host_only = C'est à la personne qui anime de le faire. Si elle part, ou laisse passer { $minutes } minutes après une manche, tout joueur le peut.
too_many_rounds = Une soirée compte { $most } manches au plus. Terminez celle-ci, et ouvrez-en une autre pour continuer.
still_playing = { $count ->
        [one] Une table joue
       *[other] { $count } tables jouent
    } encore.
too_few = Il faut au moins deux joueurs pour une manche.
begun = C'est trop tard : cette soirée est déjà bien avancée.
finished = Cette soirée est terminée.
no_rematch = Dans une soirée, la revanche, c'est la manche suivante.
