title = { $game } · { $daily ->
        [yes] duplicate quotidien
       *[no] duplicate
    }
label = duplicate{ $deals ->
        [one] { "" }
       *[other] { " " }{ $deal }/{ $deals }
    }
deal = { $unit ->
        [deal] Donne
       *[game] Partie
    } { $deal }/{ $deals }
call = { $opener } invite tout le serveur.
challenge = { $guest }, { $opener } vous lance un défi.
someone = quelqu'un
terms = { $deals ->
        [one] Une { $unit ->
            [deal] donne
           *[game] partie
        }, la même pour tous
       *[other] Les { $deals } mêmes { $unit ->
            [deal] donnes
           *[game] parties
        } pour tous
    }{ $robots ->
        [0] { "" }
        [one] , contre le même robot
       *[other] , avec les mêmes robots
    }. Jouez en privé, quand vous voulez : un seul essai, sans conseil ni enjeu.
scoring = { $deals ->
        [one] { $counts ->
            [lead] La plus grande avance sur les robots
            [jetons] Le meilleur gain
           *[score] Le meilleur score
        } l'emporte{ $timed ->
            [yes] , puis le temps le plus court.
           *[no] .
        }
       *[other] À chaque { $unit ->
            [deal] donne
           *[game] partie
        }, vous marquez 2 points par joueur devancé, et 1 par égalité.
    }
closes = ⏱ Résultats { $when }{ $private ->
        [yes] , ou dès que les deux ont fini.
       *[no] .
    }
opened = Votre duplicate est ouvert : **{ $game }**. Fin { $when }.
already = Vous avez déjà ce duplicate à jouer : **{ $game }**. Fin { $when }.
hidden = 🔒 { $count ->
        [0] Personne n'a encore fini.
        [one] Un joueur a fini.
       *[other] { $count } joueurs ont fini.
    } { $admitted ->
        [yes] Vous verrez le classement quand vous aurez terminé.
       *[no] Le classement reste caché jusqu'à la fin.
    }
provisional = { $count ->
        [one] Personne d'autre n'a encore fini.
       *[other] Pour l'instant, { $count } joueurs ont fini.
    } Résultats définitifs et parties à revoir { $when }. D'ici là, motus sur ce que vous avez vu !
over = { $count ->
        [one] C'est terminé, avec un seul joueur.
       *[other] C'est terminé, avec { $count } joueurs.
    }
nobody = Personne n'a joué.
percent = { $percent } %
unfinished = sans résultat
lesson = { $deals ->
        [one] Votre résultat
       *[other] Votre moins bonne { $unit ->
            [deal] donne
           *[game] partie
        } est la nº { $deal }
    } : { $mine }, là où { $who } a fait { $theirs }.
worth = ⚖️ { $counts ->
        [lead] Votre résultat face à l'adversaire : **{ SIGNED($score) }**
        [jetons] Votre gain : **{ SIGNED($score) }**
       *[score] Votre score : **{ $score }**
    }. C'est lui qui sera comparé à celui des autres joueurs.
given_up = ⚖️ Arrêt avant la fin : pas de résultat à comparer.
watch = Revoir un essai…
sealed = 🔒 Les parties et la graine restent secrètes jusqu'à la clôture, au plus tard le <t:{ $until }:f>.
leaving = Si vous partez, { $deals ->
        [one] votre seul essai s'arrête là, sans résultat.
       *[other] celle-ci ne vous rapporte rien et ne se rejoue pas. Vous pourrez encore jouer les autres.
    }

## The picture

column = { $deals ->
        [one] Score
       *[other] { $unit ->
            [deal] D
           *[game] P
        }{ $number }
    }
time = Temps
you = vous
legend = { $counts ->
        [lead] Avance sur les robots
        [jetons] Jetons gagnés
       *[score] { $low ->
            [yes] Le plus bas l'emporte
           *[no] Le plus haut l'emporte
        }
    }{ $compared ->
        [yes] { " " }· encadré : le mieux · % des points
       *[no] { "" }
    }

## Refusals

needs_server = Un duplicate se joue entre les membres d'un serveur : lancez `/duplicate` sur l'un d'eux.
not_offered = **{ $game }** ne se joue pas en duplicate : { $why ->
        [casino] c'est un jeu de casino
        [luck] il n'y a aucune décision à comparer
        [skill] il n'y a ni donne ni lancer à partager
       *[mixed] son hasard dépend des coups choisis
    }. Commencez à taper après `jeu:` pour voir ceux qui s'y prêtent.
no_variant = « { $typed } » ne se joue pas en duplicate, où les options sont fixées. Demandez **{ $game }**.
days_range = Un duplicate dure de 1 à { $most } jours.
too_many = Vous avez { $most } duplicates ouverts sur ce serveur, et c'est la limite. Le prochain se termine <t:{ $when }:R>.
unknown = Je ne connais pas ce duplicate.
server_full = Ce serveur a { $most } duplicates ouverts, et c'est la limite : il faut que l'un d'eux se termine.
full = Ce duplicate a { $most } joueurs, et c'est la limite. Ouvrez-en un autre avec `/duplicate`.
between_two = Ce duplicate se joue entre deux autres joueurs. Ouvrez le vôtre avec `/duplicate`.
one_attempt = Chacun n'a droit qu'à un essai, et vous avez eu le vôtre.
nothing_to_play = Vous n'avez plus rien à jouer dans ce duplicate.

button = Boutons
    .play = Jouer
    .resume = Reprendre{ $deals ->
        [one] { "" }
       *[other] { " " }({ $deal }/{ $deals })
    }
    .onward = Continuer ({ $deal }/{ $deals })
    .standings = Classement
    .mine = Mon résultat et les parties
    .theirs = ▶ Voir jouer { $who }
    .my_play = ▶ Me revoir
    .previous = ◀ Plus haut
    .next = Plus bas ▶
