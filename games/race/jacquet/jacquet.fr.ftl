name = Jacquet
aliases = jeu de jacquet, jaquet, backgammon français
pitch = Envoyez votre postillon, barrez la route à l'adversaire et bouclez le tour du tablier en tête. Ici, rien ne se prend.
rules = **Un conseil.** Placez vite votre postillon, puis occupez des flèches voisines devant les dames adverses.
how_to_type = Tapez tout le coup, départ et arrivée de chaque dame : `16-19 1-3`{ $fin ->
        [sortie] , ou `21-sortie` pour en sortir une
       *[other] {""}
    }.
score = { $score ->
        [one] { $score } dame arrivée
       *[other] { $score } dames arrivées
    }
