## The board

title = Tournoi · { $game }
league_title = Championnat · { $game } · saison { $season }
at = 🗓️ **<t:{ $at }:F>**, <t:{ $at }:R>
swiss = 🔁 { $rounds ->
        [0] Plusieurs rondes
        [one] Une ronde
       *[other] { $rounds } rondes
    }, contre des adversaires au score proche du vôtre. Personne n'est éliminé.
league = 🪜 Chacun contre tous, par divisions de { $most } au plus, { $first ->
        [yes] tirées au sort. La saison suivante, les premiers montent et les derniers descendent.
       *[no] d'après la saison passée. Les nouveaux commencent en bas.
    }
shape = Formes
    .fixed = 🤝 Par équipes de deux : inscrivez-vous tous les deux, puis choisissez-vous. Le sort réunit ceux qui restent seuls.
    .drawn = 🤝 À la mêlée : les partenaires changent à chaque ronde.
    .tables = 👥 Tables de { $seats }, où l'on marque selon sa place.
fee = 🎟️ Inscription : { $amount }, à récupérer à la fin si vous ne venez à aucun match
pool = 🪙 Cagnotte : **{ $amount }**{ $divisions ->
        [yes] , répartie entre les divisions
       *[no] { "" }
    }{ $shared ->
        [yes] , { $first } % pour la première place et { $second } % pour la deuxième
       *[no] , pour la première place
    }
starts_then = -# Il commence de lui-même à l'heure dite, s'il y a au moins { $least } inscrits.
more = et { COUNT($count, "autre") }
erased = Un ancien membre
round_of = **Ronde { $number } sur { $rounds }**
entered = **Inscrits** ({ $count } sur { $most })
starts = -# Il commence une fois complet, ou lancé par qui l'organise ({ $least } inscrits au moins). Sinon, il sera annulé { $when }.
playing = **{ $evening ->
        [yes] { $count ->
            [one] Table en cours
           *[other] Tables en cours
        }
       *[no] { $count ->
            [one] Match en cours
           *[other] Matchs en cours
        }
    }**
yours = **{ $evening ->
        [yes] Votre table
       *[no] { $count ->
            [one] Votre match
           *[other] Vos matchs
        }
    }**
resting = 💤 Au repos cette ronde : { $who }
waiting = ⏳ { $pairs ->
        [yes] En attente d'un partenaire ou de la prochaine ronde :
       *[no] Dès le prochain tirage :
    }
late_entry = -# On peut encore s'inscrire, et jouer dès la prochaine ronde.
many = { $n } ex æquo
unearned = -# Aucune partie ne l'a mise en jeu : la dotation revient à qui l'avait offerte.
division = Division { $number }
stalled = ⚠️ Je n'arrive pas à ouvrir le fil d'un match, et je réessaie. Un modérateur peut vérifier que j'ai ici le droit de créer des fils publics et de voir les anciens messages.
won = 🏆 **{ $who } { $count ->
        [one] remporte
       *[other] remportent
    } { $league ->
        [yes] le championnat
       *[no] le tournoi
    } !**
cancelled = Le tournoi est annulé.{ $pool ->
        [yes] { " " }Chacun récupère les jetons qu'il y avait mis.
       *[no] { "" }
    }
round = Ronde { $number }
stage = { $left ->
        [1] Finale
        [2] Demi-finale
        [3] Quart de finale
        [4] Huitième de finale
        [5] Seizième de finale
        [6] 32e de finale
       *[other] 64e de finale
    }
column = { $left ->
        [1] Finale
        [2] Demi-finales
        [3] Quarts
        [4] Huitièmes
        [5] Seizièmes
        [6] 32es
       *[other] 64es
    }
bye = exempt
gave_up = forfait
by_lot = au sort
score_columns = G N P
points_column = Pts
round_column = R{ $number }
buchholz_column = Bu.
swiss_points = Victoire : { $win } points · Bu. : points des adversaires
points = Gagné : { COUNT($win, "point") } · Nul : { $draw } point · Perdu : 0
standing = { $place }. { $who }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
listed = **{ $number } · { $title }** dans <#{ $channel }> · { $begun ->
        [yes] en cours
       *[no] inscriptions ouvertes
    }
none = Aucun tournoi ni aucune soirée n'est en cours sur ce serveur.
which = ### Un tournoi de quel jeu ?
    Ses inscriptions s'ouvrent aussitôt, dans ce salon.
    -# Pour choisir son type, son heure ou sa cagnotte, passez par `/tournoi`.

## A match

match = { $round } : { $first } contre { $second }
table = { $round } : { $who }
call = { $evening ->
        [yes] 🎲
       *[no] ⚔️
    } **{ $title }** · { $match }
match_title = ### { $game } : { $evening ->
        [yes] votre table
       *[no] votre match de tournoi
    }
awaited = - ⏳ <@{ $id }>
here = - ✅ { $who }
check_in = La partie commence quand chacun a touché **Je suis là**. L'appel se termine { $when } : { $evening ->
        [yes] des robots remplacent alors les absents.
       *[no] les absents perdent alors ce match.
    }
walkover = 🏳️ Tout le monde n'est pas venu : les absents perdent par forfait.
you = { $pairs ->
        [yes] vous ou votre partenaire
       *[no] vous
    }
notice = Avis
    .reminder = ⏰ **{ $title }** : votre table vous attend. Touchez **Je suis là** avant la fin de l'appel.
    .missed = 🏳️ **{ $title }** : { $you } avez manqué l'appel, et ne marquez rien pour cette partie. Vous restez en lice, sauf si vous manquez aussi le suivant.
    .knocked_out = 🏳️ **{ $title }** : { $you } avez manqué l'appel, et perdez ce match.
    .withdrawn = 🏳️ **{ $title }** : { $you } avez manqué deux appels de suite, et ne serez plus du tirage.{ $evening ->
            [yes] { " " }Vous pouvez revenir.
           *[no] { "" }
        }
    .deserted = 🏳️ **{ $title }** : votre partenaire ne joue plus, et votre équipe quitte donc le tournoi.
    .partner = 🤝 **{ $title }** : { $who } vous propose de faire équipe.
    .host = 🎲 La manche est finie. Lancez la suivante quand tout le monde est prêt.
match_closed = Cette partie a été fermée avant de commencer.

button = Boutons
    .enter = { $evening ->
        [yes] Je viens
       *[no] { $fee ->
            [0] M'inscrire
           *[other] M'inscrire ({ $fee } 🪙)
        }
    }
    .leave = { $evening ->
            [yes] Je pars
           *[no] Me désinscrire
        }
    .begin = { $evening ->
            [yes] Lancer la soirée
           *[no] Lancer le tournoi
        }
    .cancel = { $evening ->
            [yes] Annuler
           *[no] Annuler le tournoi
        }
    .forfeit = { $evening ->
            [yes] Quitter la soirée
           *[no] Déclarer forfait
        }
    .keep = Ne rien changer
    .here = Je suis là
    .bracket = { $evening ->
            [yes] 🎲 Voir les scores
           *[no] 🏆 Voir le tournoi
        }
    .mine = { $evening ->
            [yes] Scores
           *[no] Mon classement
        }
    .season = Ouvrir la saison suivante
    .pair_up = Accepter
    .open_evening = Ouvrir une soirée
    .open_tournament = Ouvrir un tournoi
yes = Oui
    .forfeit = Déclarer forfait
    .cancel = Annuler le tournoi

## Answers

opened = Les inscriptions sont ouvertes. Pour jouer vous aussi, touchez **M'inscrire**.
welcome_late = Votre inscription est prise{ $paid ->
        [yes] , pour { $fee }
       *[no] { "" }
    } : vous jouez dès la prochaine ronde.
find_partner = 🤝 { $any ->
        [yes] Choisissez votre partenaire, qui devra accepter.
       *[no] Votre partenaire s'inscrit à son tour et vous choisit : je vous demanderai alors d'accepter.
    }
asked = 🤝 J'ai posé la question à **{ $who }**. L'équipe est formée dès son accord.
partner_by_lot = -# Sans partenaire au départ, le sort vous en donne un. Touchez de nouveau **M'inscrire** pour voir qui est libre.
partner_menu = Choisir mon partenaire
asks_you = vous propose de faire équipe
paired = 🤝 Vous faites équipe avec **{ $who }**. Je vous appellerai dans un fil pour chaque match.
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
ask_forfeit = Déclarer forfait, c'est quitter le tournoi{ $pairs ->
        [yes] , avec votre partenaire,
       *[no] { "" }
    } et perdre tous les matchs qu'il vous reste.{ $pool ->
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
needs_server = Tournois et soirées se jouent sur un serveur : lancez cette commande dans l'un de ses salons.
needs_channel = Chaque table a son fil : lancez cette commande dans un salon textuel, hors d'un fil.
not_offered = **{ $game }** { $why ->
        [casino] est un jeu de casino, où l'on ne joue pas pour une place.
        [duplicate] se joue en solitaire. Pour s'y mesurer sur la même donne, lancez `/duplicate`.
       *[alone] se joue en solitaire, sans rien à décider : sur une même donne, tout le monde ferait le même score.
    }
as_duplicate = **{ $game }** se joue en solitaire. Son tournoi est donc un **duplicate** : chacun reçoit la même donne, a { $days } jours pour la jouer, et figure au classement. Il n'y a ni inscription à payer ni cagnotte.
open_duplicate = L'ouvrir dans ce salon
seats_range = Une table de tournoi réunit au moins deux joueurs.
no_partners = **{ $game }** ne se joue pas en de telles équipes avec ces options : retirez `équipes`.
needs_swiss = Ce type de tournoi oppose un joueur, ou une équipe formée, à un autre. Pour de plus grandes tables ou une mêlée, choisissez le système suisse.
rounds_range = `rondes` concerne le système suisse, et va de 1 à { $most }.
size_range = Ce tournoi réunit de { $least } à { $most } { $pairs ->
        [yes] équipes
       *[no] joueurs
    }.
not_a_time = Je ne lis pas d'heure dans « { $typed } ». Essayez `20h30`, `demain 21h`, `vendredi 20h` ou `dans 2 heures`.
time_or_delay = « { $typed } », est-ce une heure ou un délai ? Écrivez par exemple `2h du matin` ou `dans 2h`.
am_or_pm = « { $typed } », est-ce le matin ou le soir ? Écrivez par exemple `8h30` ou `20h30`.
time_range = « { $typed } » est déjà passé, n'existe pas, ou tombe dans plus de { $days } jours.
amount_range = L'inscription et la dotation vont de 0 à { COUNT($most, "jeton") }.
server_full = Ce serveur a déjà { $most } tournois ou soirées en cours : il faut en finir un d'abord.
too_many = Vous organisez déjà { $most } tournois ou soirées sur ce serveur : il faut en finir un d'abord.
already_entered = Votre inscription est déjà prise.
no_return = Vous avez quitté ce tournoi, et ne pouvez pas y revenir.
full = Toutes les places sont prises.
has_partner = Votre équipe est déjà formée. Pour en changer, désinscrivez-vous avant le début, puis réinscrivez-vous.
partner_taken = Cette personne n'est pas libre pour faire équipe avec vous.
season_opened = La saison suivante a déjà été ouverte.
not_entered = Vous n'êtes pas sur la liste des inscrits.
nothing_left = Vous n'avez plus de partie à jouer ici.
too_few = Il faut au moins { $least } inscrits, et il y en a { $count }.
begun = Ce tournoi a déjà commencé.
finished = Ce tournoi est terminé.
organiser_only = C'est à la personne qui l'organise, ou à un modérateur, d'en décider.
managers_only = Une fois le tournoi commencé, il faut la permission « Gérer le serveur » pour l'annuler, ou le rôle des organisateurs et ne pas y jouer.
no_rematch = Un match de tournoi n'a pas de revanche. Ouvrez une autre partie avec `/jouer`.
delayed = ⏳ Discord ne me laisse pas ouvrir le fil d'un match pour l'instant. Je réessaierai de moi-même, et son délai ne court qu'une fois le fil ouvert.
