rules_auto = **Rien à décider.** { $auto ->
        [oui] Le premier clic joue toute la partie.
       *[non] Chacun lance à son tour.
    }
option_simultane = Ordre de jeu
    .value = { $value ->
        [oui] tout le monde en même temps
       *[non] à tour de rôle
    }
option_auto = Déroulement
    .value = { $value ->
        [oui] toute la partie en un clic
       *[non] un clic par tour
    }

points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
jetons = { $count ->
        [one] { $count } jeton
       *[other] { $count } jetons
    }

## Controls

ask_auto = Un seul clic, et les dés jouent toute la partie.
auto_button = 🎲 Jouer toute la partie
throw_button = 🎲 Lancer les dés
throw_one_button = 🎲 Lancer le dé
ask_throw = Lancez { $count ->
        [one] le dé
       *[other] les dés
    }.
ask_keep = **{ $dice }** : { $worth }. Choisissez les dés à garder, les autres sont relancés ({ $left ->
        [one] dernière relance
       *[other] encore { $left } relances
    }), ou restez-en là.
keep_button = { $count ->
        [0] 🎲 Tout relancer
       *[other] Garder { $kept }
    }
stop_button = Rester sur { $dice }

## Narration

throws = { $who } lance les dés : { $dice }.
throws_again = { $who } relance tout : { $dice }.
keeps = { $who } garde { $kept } et relance : { $dice }.
stops = { $who } reste sur { $dice }.
whole_hand = { $who } lance { $throws }{ $stops ->
        [yes] {" "}et en reste là.
       *[no] .
    }
has = { $who } { $what }
by_lot = Les dés ne veulent pas trancher : le sort décide.

## Refusals

throw_first = Il faut d'abord lancer : touchez le bouton 🎲, ou tapez `lance`.
already_thrown = Vous avez déjà lancé : il reste à jouer { $dice }.
not_your_dice = Vous n'avez pas ces dés : les vôtres sont { $dice }.
rethrow_takes_a_die = Dites quels dés relancer, par exemple `relance 2 3`, ou tapez `stop` pour les garder tous.
never_all_three = On ne relance qu'un ou deux dés, jamais les trois.
nothing_to_keep = Il n'y a rien à garder ni à relancer pour l'instant : tapez `lance`.

## Text form and picture

hand_line = { $who } : { $dice } ({ $worth }) en { $throws ->
        [one] 1 lancer
       *[other] { $throws } lancers
    }{ $left ->
        [0] .
        [one] , encore 1 relance.
       *[other] , encore { $left } relances.
    }
throw_caption = Lancer { $throw }/{ $limit }
kept = gardé
threw = a lancé
percent = { $chance } %
