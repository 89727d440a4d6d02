title = ### La mallette · { $count ->
        [0] aucun jeu ne répond à ces choix
        [one] 1 jeu
       *[other] { $count } jeux · page { $page }/{ $pages }
    }
facts = { $players } · { $minutes } min · { $nature }
nature = Nature
    .skill = réflexion
    .luck = pur hasard
    .mixed = hasard et tactique
family = { $value ->
        [board] Jeux de plateau et de papier
        [race] Jeux de parcours
        [cards] Jeux de cartes
        [dice] Jeux de dés
        [casino] Casino
        [solo] Casse-tête et adresse
       *[any] Toutes les familles
    }
players = { $value ->
        [1] En solo
        [other] À { $value } joueurs
       *[any] Quel que soit le nombre de joueurs
    }
length = { $value ->
        [short] 10 minutes au plus
        [medium] De 10 à 30 minutes
        [long] Plus de 30 minutes
       *[any] Quelle que soit la durée
    }
rules_title = ### { $game } : les règles{ $pages ->
        [1] {""}
       *[other] {" "}({ $page }/{ $pages })
    }
for_players = -# Pour { $players } joueurs : certaines règles changent avec leur nombre.
tradition = **Ces règles s'écartent de la tradition.** La formule *{ $preset }* (`formule:{ $name }`) la rétablit :
departure = - { $label } : **{ $traditional }**{ $least ->
        [0] {""}
       *[other] , à partir de { $least } joueurs
    } (ici : { $here })
how_to_type = **Au clavier**, avec `/coup`. { $help }
options = **Options**
options_here = **Options de cette table**
example = -# Ci-dessous, un exemple. { $last }
button = Boutons
    .previous = ◀ Précédent
    .next = Suivant ▶
    .surprise = 🎲 Surprenez-moi
    .play = Jouer
    .robots = 🤖 Contre les robots
    .friends = 👥 À plusieurs
    .browse = 🖼️ En images
menu = Menus
    .board = Plateau et parcours…
    .cards = Cartes…
    .dice = { $solo ->
        [yes] Dés et casse-tête…
       *[no] Dés…
    }
    .casino = Casino…
front = ### La mallette · { $count } jeux
    À quoi jouez-vous ?
