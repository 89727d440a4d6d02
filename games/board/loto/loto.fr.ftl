name = Loto
aliases = loto, quine, rifle, lotto
pitch = Quatre-vingt-dix numéros dans le sac, des cartons à remplir, et un cri : « Quine ! »
rules =
    **But.** { $cartons ->
        [1] Remplir son carton
       *[other] { $fin ->
            [carton] Remplir un de ses { $cartons } cartons
           *[tous] Remplir ses { $cartons } cartons
        }
    } avant les autres. Un carton porte 15 numéros de 1 à 90, en trois lignes de cinq.

    **Le tirage.** { $tirage ->
        [auto] Après le premier tirage, les numéros sortent tout seuls, jusqu'à la fin.
        [un] Le sac passe de main en main, et chacun en tire un numéro.
       *[quine] Le sac passe de main en main. Qui le tient tire des numéros jusqu'à la prochaine quine.
    } Les cartons se marquent tout seuls : il n'y a rien à décider, et rien ne peut vous échapper.

    **Les lots.** Une ligne complète est une **quine**. { $primes ->
        [toutes] Une ligne rapporte 1 jeton à deux numéros marqués (**ambe**), 2 de plus à trois (**terne**), 3 à quatre (**quaterne**) et 5 à la quine.
       *[quine] Elle rapporte un jeton.
    } Le pot contient au départ de quoi payer toutes les lignes. Ces jetons ne sont qu'un score : ils ne touchent pas à votre portefeuille.

    **La fin.** Qui gagne prend le reste du pot ; à plusieurs, on se le partage. Les autres sont classés aux jetons, puis au plus petit nombre de cases vides.
how_to_type = Tapez `tire` pour tirer dans le sac.
score = { $score ->
        [one] { $score } jeton
       *[other] { $score } jetons
    }

option_cartons = Cartons par joueur
    .value = { $value ->
        [one] 1 carton
       *[other] { $value } cartons
    }
option_fin = Pour gagner
    .value = { $value ->
        [carton] remplir un carton
       *[tous] remplir tous ses cartons
    }
option_tirage = Tirage
    .value = { $value ->
        [un] un numéro à la fois
        [auto] la partie se joue toute seule
       *[quine] jusqu'à la prochaine quine
    }
option_primes = Primes
    .value = { $value ->
        [toutes] ambe, terne, quaterne et quine
       *[quine] la quine seule
    }

## Controls

ask = Vous tenez le sac : tirez !
draw_button = { $tirage ->
        [un] Tirer un numéro
       *[quine] Tirer jusqu'à la prochaine quine
    }

## Narration

dealt = Chacun reçoit { $cartons ->
        [one] un carton
       *[other] { $cartons } cartons
    } à remplir. Chaque ligne complète, ou **quine**, est payée sur un pot de { COUNT($pot, "jeton") }.
draws = { $who } tire { $long ->
        [yes] { $count } numéros, dont { $others }… et le { $last }
       *[no] { $count ->
            [one] le { $last }
            [2] le { $others }… et le { $last }
           *[other] { $others }… et le { $last }
        }
    }.
leading = En tête : { $who }, à { $count ->
        [one] un numéro
       *[other] { $count } numéros
    } de la victoire.
call = **{ $number }**{ $number ->
        [1] , le premier de mille
        [8] , la cacahuète
        [11] , les deux jambes
        [13] , le porte-bonheur
        [22] , v'là les flics
        [33] , chez le docteur
        [51] , le pastis
        [75] , Paris
        [77] , les deux pioches
        [88] , les deux cacahuètes
        [89] , la mamé
        [90] , le papé
       *[other] {""}
    }
times = { $who }{ $count ->
        [one] {""}
       *[other] {" "}({ $count } lignes)
    }
quine = **Quine** pour { $who } ! { $prize } { $prize ->
        [one] jeton
       *[other] jetons
    }{ $rows ->
        [one] {""}
       *[other] {" "}par ligne
    }.
lesser_prize = { $marks ->
        [2] Ambe
        [3] Terne
       *[4] Quaterne
    } (+{ $prize }) pour { $who }.
takes_pot = { $share ->
        [0] Il ne reste rien à prendre au pot.
       *[other] { $count ->
            [one] { $who } prend le reste du pot
           *[other] { $who } se partagent le pot
        } : { $share } { $share ->
            [one] jeton
           *[other] jetons
        }{ $count ->
            [one] .
           *[other] {" "}par personne.
        }
    }
full = { $several ->
        [yes] Cartons pleins
       *[no] Carton plein
    } pour { $who }, au { $drawn }ᵉ numéro !

## Text form and picture

bag_line = { $count ->
        [0] Aucun numéro n'est sorti.
        [one] Un numéro est sorti : { $last }.
       *[other] { $count } numéros sont sortis ; les derniers : { $last }.
    } Pot : { $pot }.
seat_line = { $who } : { $won } { $won ->
        [one] jeton
       *[other] jetons
    }, { $unmarked } { $unmarked ->
        [one] case vide
       *[other] cases vides
    }{ $count ->
        [0] {""}
       *[other] , attend { $awaited }
    }.
carton_line = Carton (numéros sortis entre parenthèses) : { $rows }
drawn_caption = Sortis : { $count }/90
pot_caption = Pot : { $pot }
to_go_caption = encore { $count }
awaits_caption = attend { $numbers }
unmarked_caption = { $count ->
        [0] tout est plein
        [one] 1 case vide
       *[other] { $count } cases vides
    }
