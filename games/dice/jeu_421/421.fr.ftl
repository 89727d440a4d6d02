name = 421
aliases = quatre-vingt-et-un, quatre cent vingt et un, 4-2-1, 4 21
pitch = Le jeu de comptoir : trois dés, des jetons dont personne ne veut, et un 4-2-1 pour s'en défaire d'un coup.
rules =
    **But.** Se débarrasser de ses jetons. { $fin ->
        [premier] Qui n'en a plus gagne, et la partie s'arrête là.
       *[dernier] Qui n'en a plus quitte le jeu ; qui reste en dernier a perdu.
    }

    **Les mains**, de la plus forte à la plus faible, et leur valeur en jetons :
    - **4-2-1** : 10.
    - **1-1-1** : 7.
    - **Deux as** (deux 1) : le troisième dé, de 6 à 2.
    - **Zanzi** (trois dés pareils) : { $bareme ->
        [moderne] sa face. Il se classe juste sous les deux as de même valeur.
       *[livret] 3.
    }
    - **Suite** (de 6-5-4 à 3-2-1) : 2.
    - **Le reste** : 1. On lit les dés comme un nombre, de 665 à 221, la *nénette*.{ $nenette ->
        [oui] {" "}Perdre un tour avec elle coûte 2 jetons de plus.
       *[non] {""}
    }

    **La prenante.** Le pot contient { COUNT($pot, "jeton") }, et chacun part { $depart ->
        [0] les mains vides
       *[other] avec { $depart }
    }. Tout le monde lance une fois : la main la plus faible y prend ce que vaut la plus forte, ou ce qu'il en reste. On recommence jusqu'à le vider.

    **La décharge.** Qui a perdu le dernier tour mène : jusqu'à trois lancers, en gardant les dés de son choix. Les autres ont droit à autant de lancers, pas plus. La main la plus forte donne alors sa valeur en jetons à la plus faible, ou tout ce qu'elle a si c'est moins. Après 30 tours, moins on a de jetons, mieux on se classe.

    **Le rampot.** Deux mains identiques, en tête ou en queue, se départagent en un lancer. L'enjeu ne change pas.
how_to_type = Tapez `lance`, puis `garde 4 2`, `relance 6 3` ou `stop`.
score = { $score ->
        [0] aucun jeton
        [one] { $score } jeton
       *[other] { $score } jetons
    }

option_pot = Pot
    .value = { COUNT($value, "jeton") }
option_depart = Jetons de départ
    .value = { $value ->
        [0] aucun
       *[other] { $value } par personne
    }
option_nenette = Nénette (2-2-1)
    .value = { $value ->
        [oui] coûte 2 jetons de plus
       *[non] sans pénalité
    }
option_bareme = Valeur d'un zanzi
    .value = { $value ->
        [moderne] sa face, de 6 à 2 jetons
       *[livret] 3 jetons
    }
option_fin = Fin de partie
    .value = { $value ->
        [premier] dès que quelqu'un n'a plus de jetons
       *[dernier] quand une seule personne en a encore
    }

## Controls

ask_throw = Un seul lancer chacun : la main la plus faible prend au pot ce que vaut la plus forte.
worth = { $kind ->
        [two_aces] deux as, { $jetons }
        [aces] trois as, { $jetons }
        [zanzi] zanzi, { $jetons }
        [run] suite, { $jetons }
        [nenette] nénette, { $jetons }
       *[other] { $jetons }
    }
standing = { $worth }{ $place ->
        [best] , la main la plus forte pour l'instant
        [worst] , la main la plus faible pour l'instant
       *[other] {""}
    }
status_leader = { $who } mène : les autres auront droit au même nombre de lancers.
status = { $count ->
        [one] Main à battre : { $best }.
       *[other] Main à battre : { $best }. La plus faible : { $worst }.
    }

## Narration

opens = Le pot contient { COUNT($pot, "jeton") }, et personne n'en veut.
throws = { $who } lance les dés : { $dice }.
takes = Avec { $worst } contre { $dice }, { $who } prend { $jetons } au pot{ $owed ->
        [0] {""}
       *[other] , et non { $owed } : il n'y en a pas plus
    }.
pot_is_empty = Le pot est vide. Jetons à décharger : { $held }.
rampot_all = Égalité générale, rampot : { $hands }.
rampot_best = Égalité en tête, rampot : { $hands }.
rampot_worst = Égalité en queue, rampot : { $hands }.
nenette = Nénette pour { $who } : { COUNT($extra, "jeton") } de pénalité !
gives = Avec { $dice }, { $who } donne { $jetons } à { $loser }{ $owed ->
        [0] {""}
       *[other] , et non { $owed } : c'est tout ce qui lui reste
    }.
leave = { $count ->
        [one] { $who } n'a plus de jetons et sort du jeu : bravo !
       *[other] { $who } n'ont plus de jetons et sortent du jeu : bravo !
    }
last_holder = { $who } reste avec tous les jetons.
first_out = La partie s'arrête à la première sortie.
out_of_rounds = Après { $rounds } tours de décharge, moins on a de jetons, mieux on se classe.

## Text form and picture

phase_line = { $round ->
        [0] Prenante. Jetons au pot : { $pot }.
       *[other] Décharge, tour { $round }.
    }
held_line = Jetons : { $held }.
prenante = Prenante
pot = Au pot
held = Jetons
out = Plus de jetons !
kind_best = 421
kind_aces = Trois as
kind_two_aces = Deux as
kind_zanzi = Zanzi
kind_run = Suite
kind_nenette = Nénette
kind_other = Le reste
this_round = Ce tour
last_round = Dernier tour
six_to_two = 6 à 2

## Advice

to_escape = de dépasser la main la plus faible ({ $dice })
to_combine = de faire une main qui vaille plus d'un jeton
has_the_best = vous avez la meilleure main jusqu'ici
is_not_the_lowest = une main plus faible est déjà faite, vous ne prendrez donc aucun jeton à ce tour
is_unbeatable = rien ne bat 4-2-1
