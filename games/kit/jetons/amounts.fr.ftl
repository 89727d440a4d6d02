unreadable = « { $typed } » n'est pas un nombre de jetons. Écrivez par exemple 25, 1 000 ou 2k.
ambiguous = « { $typed } » peut se lire de plusieurs façons. Écrivez un seul nombre, en chiffres, comme 1500.
at_least_one = Il faut au moins 1 jeton, et non « { $typed } ».
not_whole = Un jeton ne se coupe pas : « { $typed } » n'est pas un nombre entier.
too_large = Ce nombre est trop grand : { $most } chiffres au plus.
nothing_left = Il ne vous reste aucun jeton à y mettre.
