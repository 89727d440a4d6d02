name = Bézette
aliases = bezet, besette
pitch = Les as vont au pot, les six chez le voisin, et 6-5-4 fait presque table rase. Videz vos mains avant les autres !
rules =
    **But.** Se défaire de ses { COUNT($jetons, "jeton") } avant les autres.

    **Un tour.** Lancez vos trois dés, une seule fois.
    - Chaque **as** (un dé qui montre 1) envoie un de vos jetons au pot, d'où il ne sort plus.
    - Chaque **six** en passe un à la personne qui joue après vous.
    - **6-5-4**, c'est la *bézette* : tous vos jetons vont au pot, sauf un. Ce six-là ne passe rien.

    S'il vous manque des jetons pour tout payer, les as passent d'abord.
how_to_type = Tapez `lance`.
score = { $score ->
        [0] aucun jeton
        [one] { $score } jeton
       *[other] { $score } jetons
    }

option_jetons = Jetons de départ
    .value = { $value } par personne

ask_throw = Lancez : chaque as et chaque six vous débarrasse d'un jeton.

## Narration

sheds = { $who } lance { $dice } : { $sent }.
to_pot = { $count ->
        [one] 1 jeton
       *[other] { $count } jetons
    } au pot
given = { $count ->
        [one] 1 jeton
       *[other] { $count } jetons
    } pour { $to }
misses = { $who } lance { $dice } : rien.
bezette = { $who } lance 6-5-4, bézette ! { $count ->
        [0] Mais elle laisse toujours un jeton : rien ne bouge.
        [one] Un jeton va au pot, il lui en reste un.
       *[other] { $count } jetons vont au pot, il lui en reste un.
    }
empty_handed = { $who } n'a plus aucun jeton.
out_of_turns = Après { $turns } tours, moins on a de jetons, mieux on se classe.

## Text form and picture

held_line = Jetons : { $held }. Au pot : { $pot }.
pot = Au pot
held = Jetons
last_throw = Dernier lancer
cry = Bézette !
each_ace = Chaque as
each_six = Chaque six
legend_ace = 1 au pot
legend_six = 1 au voisin
legend_bezette = tous sauf 1
