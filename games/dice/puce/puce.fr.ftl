name = Jeu de puce
aliases = puce, puces, jeu de puces, puces sauteuses
pitch = Faites sauter vos jetons dans le bol. Fort pour y entrer d'un coup, ou doux pour s'approcher ? Les chances sont affichées.
rules =
    **But.** Mettre { $jetons ->
        [one] son jeton
       *[other] ses { $jetons } jetons
    } dans le bol avant les autres. Le nombre écrit sur un jeton est sa distance au centre : 30 au départ.

    **Un saut.** Choisissez un jeton et une force, de 1 à 10. Il saute de trois fois la force, à peu près : l'écart peut aller jusqu'à la force elle-même. Force 4, c'est de 8 à 16, et le plus souvent 12.
    - **Dans le bol**, à 2 ou moins du centre : vous rejouez.
    - **Trop court** : le jeton reste où il tombe, et la main passe.
    - **Trop loin** : il retourne à 30, et la main passe.

    **Le choix.** Les chances de chaque force sont affichées. Celle qui entre le plus souvent n'est pas toujours la meilleure : un saut trop court garde le terrain gagné, et de près on ne rate presque plus.

    **Classement.** Moins il reste de jetons, mieux on se classe ; à égalité, la plus petite distance totale l'emporte. La partie s'arrête de toute façon après 30 tours.
how_to_type = Tapez la distance du jeton et la force (`30 force 9`, `30 9`), ou la force seule pour votre jeton le plus proche.
score = { $score ->
        [0] aucun jeton
        [one] 1 jeton
       *[other] { $score } jetons
    } dans le bol

option_jetons = Jetons
    .value = { $value } par personne

## Controls

ask = Jeton à **{ $distance }** du bol. Choisissez une force (F) : { $approach ->
        [yes] chaque bouton donne la chance d'entrer (%), ou sinon la distance qui resterait, à peu près (→).
       *[no] chaque bouton donne la chance d'entrer.
    }
force_button = F{ $force } · { $inside } %
approach_button = F{ $force } → { $left }
too_hard_menu = Plus fort : trop loin à coup sûr
other_button = Plutôt le jeton à { $distance }
odds = force { $force } : { $inside } % dans le bol, { $short } % trop court, { $far } % trop loin
label = Jeton à { $distance }, { $odds }

## Narration

flicks = { $who } joue force { $force }, à { $start } du bol
inside = { flicks } : dedans !{ $remaining ->
        [0] {""}
        [one] {" "}Plus qu'un jeton.
       *[other] {" "}Plus que { $remaining } jetons.
    }
short = { flicks } : trop court, le jeton s'arrête à { $left }.
far = { flicks } : trop loin (saut de { $jump }), retour à 30.
all_in = { $who } a tous ses jetons dans le bol.
out_of_rounds = Après { $rounds } tours, les jetons restants décident, puis leur distance.

## Refusals

force_is_one_to_ten = La force va de 1 à 10.
no_jeton_there = On désigne un jeton par sa distance au bol. Les vôtres sont à { $distances }.

## Text form and picture

seat_line = { $who } : { $inside } dans le bol{ $count ->
        [0] .
       *[other] , le reste à { $distances }.
    }
odds_line = Jeton à { $distance }, { $odds }. Les autres forces n'entrent jamais.
card_title = Chances d'entrer depuis { $distance }
card_short = trop court
card_far = trop loin
card_force = Force { $force }
    .short = F{ $force }
cry_inside = Force { $force } : dedans !
cry_short = Force { $force } : trop court
cry_far = Force { $force } : trop loin !

## Advice

turn = tour
flick = la force { $force } depuis { $distance }
why_likeliest = Avec { $move }, { $inside ->
        [100] vous ne pouvez pas manquer
       *[other] vous entrez dans { $inside } % des cas, aucune force ne fait mieux
    }, et qui entre rejoue.
why_keeps_ground = Avec { $move }, un raté garde le terrain gagné : le jeton { $far ->
        [0] ne va jamais trop loin
       *[other] ne va trop loin que dans { $far } % des cas
    }, contre { $its_far } % avec la force { $force }, celle qui entre le plus souvent.
why_too_hard = Avec { $move }, le jeton va trop loin dans { $far } % des cas, et revient alors à 30.
why_too_soft = Avec { $move }, le jeton ne peut pas atteindre le bol, et s'en arrête à { $left } environ.
