## The board

title = Tournoi · { $game }
fee = 🎟️ Inscription : { $amount }, à récupérer à la fin si vous ne venez à aucun match
pool = 🪙 Cagnotte : **{ $amount }**{ $shared ->
        [yes] , { $first } % pour la première place et { $second } % pour la deuxième
       *[no] , pour la première place
    }
entered = **Inscrits** ({ $count } sur { $most })
starts = -# Le tournoi commence dès qu'il est complet, ou plus tôt si la personne qui l'organise le lance ({ $least } inscrits au moins). Faute de quoi, il sera annulé { $when }.
playing = **{ $count ->
        [one] Match en cours
       *[other] Matchs en cours
    }**
stalled = ⚠️ Je n'arrive pas à ouvrir le fil d'un match, et je réessaie. Un modérateur peut vérifier que j'ai ici le droit de créer des fils publics et de voir les anciens messages.
won = 🏆 **{ $who } { $count ->
        [one] remporte
       *[other] remportent
    } le tournoi !**
cancelled = Le tournoi est annulé.{ $pool ->
        [yes] { " " }Chacun récupère les jetons qu'il y avait mis.
       *[no] { "" }
    }
round = Ronde { $number }
stage = { $left ->
        [1] Finale
        [2] Demi-finale
        [3] Quart de finale
       *[other] Huitième de finale
    }
column = { $left ->
        [1] Finale
        [2] Demi-finales
        [3] Quarts
       *[other] Huitièmes
    }
bye = exempt
gave_up = forfait
by_lot = au sort
score_columns = G N P Pts
points = Gagné : { COUNT($win, "point") } · Nul : { $draw } point · Perdu : 0
standing = { $place }. { $who }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
listed = **{ $number } · { $title }** dans <#{ $channel }> · { $begun ->
        [yes] en cours
       *[no] inscriptions ouvertes
    }
none = Aucun tournoi n'est en cours sur ce serveur.
how_to_open = -# Pour en organiser un, lancez `/tournoi` en choisissant un jeu.

## A match

match = { $round } : { $first } contre { $second }
call = ⚔️ **{ $title }** · { $match }
match_title = ### { $game } : votre match de tournoi
awaited = - ⏳ <@{ $id }>
here = - ✅ { $who }
check_in = La partie commence quand vous avez touché **Je suis là** tous les deux. L'appel se termine { $when } : les absents sont alors déclarés forfait pour la suite du tournoi.
walkover = 🏳️ Ce match se termine par forfait.
match_closed = Cette partie a été fermée avant de commencer.

button = Boutons
    .enter = { $fee ->
        [0] M'inscrire
       *[other] M'inscrire ({ $fee } 🪙)
    }
    .leave = Me désinscrire
    .begin = Lancer le tournoi
    .cancel = Annuler le tournoi
    .forfeit = Déclarer forfait
    .keep = Ne rien changer
    .here = Je suis là
    .bracket = 🏆 Voir le tournoi

## Answers

opened = Les inscriptions sont ouvertes. Pour jouer vous aussi, touchez **M'inscrire**.
welcome = Votre inscription est prise{ $paid ->
        [yes] , pour { $fee }
       *[no] { "" }
    }. Je vous appellerai dans un fil pour chaque match.
drawn = Le tirage au sort est fait : les premiers matchs s'ouvrent.
left = Votre inscription est retirée{ $paid ->
        [yes] , et vous récupérez { $fee }
       *[no] { "" }
    }.
forfeited = Vous avez déclaré forfait.
ask_forfeit = Déclarer forfait, c'est quitter le tournoi et perdre tous les matchs qu'il vous reste.{ $pool ->
        [yes] { " " }Vous renoncez à la cagnotte, et à votre inscription si vous êtes déjà venu à un match.
       *[no] { "" }
    }
ask_cancel = Annuler ce tournoi ? Ses parties en cours seront fermées.{ $pool ->
        [yes] { " " }Chacun récupérera les jetons qu'il y a mis.
       *[no] { "" }
    }

## Refusals

unknown = Ce tournoi n'existe plus.
moved_on = Ce match n'est plus à jouer.
needs_server = Un tournoi se joue sur un serveur : lancez `/tournoi` dans l'un de ses salons.
needs_channel = Chaque match a son fil : lancez `/tournoi` dans un salon textuel, hors d'un fil.
not_a_duel = Un tournoi demande un jeu qui se joue à deux, l'un contre l'autre. Ce n'est pas le cas de celui-ci (**{ $game }**).
size_range = Un tournoi réunit de { $least } à { $most } joueurs.
amount_range = L'inscription et la dotation vont de 0 à { COUNT($most, "jeton") }.
server_full = Ce serveur a déjà { $most } tournois en cours : il faut en finir un d'abord.
too_many = Vous organisez déjà { $most } tournois sur ce serveur : il faut en finir un d'abord.
already_entered = Votre inscription est déjà prise.
not_entered = Vous ne participez pas à ce tournoi.
nothing_left = Vous n'avez plus de match à jouer dans ce tournoi.
too_few = Il faut au moins { $least } inscrits, et il y en a { $count }.
begun = Ce tournoi a déjà commencé.
finished = Ce tournoi est terminé.
organiser_only = C'est à la personne qui organise ce tournoi, ou à un modérateur, d'en décider.
managers_only = Une fois le tournoi commencé, il faut la permission « Gérer le serveur » pour l'annuler, ou le rôle des organisateurs et ne pas y jouer.
no_rematch = Un match de tournoi n'a pas de revanche. Ouvrez une autre partie avec `/jouer`.
delayed = ⏳ Discord ne me laisse pas ouvrir le fil d'un match pour l'instant. Je réessaierai de moi-même, et son délai ne court qu'une fois le fil ouvert.
