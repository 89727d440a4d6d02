name = Jeu du sept
aliases = le sept, 7, jeu du 7, under over 7, lucky seven
pitch = Deux dés, une question : moins de 7, ou plus de 7 ? Si c'est 7 tout rond, la banque rafle tout.
rules =
    **But.** Deviner de quel côté de 7 tombera le total de deux dés.

    **Un coup.** Misez sur **Manque** (2 à 6) ou sur **Passe** (8 à 12), jamais sur les deux. La banque lance : le bon côté est payé, l'autre perd. Un **7** fait perdre tout le monde, et c'est le total le plus fréquent.
how_to_type = Tapez `manque 10` ou `passe 10`, puis `valider`.
score = bilan { SIGNED($score) }
spots = manque ou passe
