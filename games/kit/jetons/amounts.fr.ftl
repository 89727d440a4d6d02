unreadable = « { $typed } » n'est pas un nombre de jetons. Écrivez par exemple 25, 1 000 ou 2k.
at_least_one = Il faut au moins 1 jeton, et non « { $typed } ».
not_whole = Un jeton ne se coupe pas : « { $typed } » n'est pas un nombre entier.
nothing_left = Il ne vous reste aucun jeton à y mettre.
no_half = Il ne vous reste qu'un jeton, et il ne se coupe pas.
