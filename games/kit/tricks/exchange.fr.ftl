button = { $count ->
        [0] Garder mes cartes
        [one] Écarter { $count } carte
       *[other] Écarter { $count } cartes
    }
first_button = { $count ->
        [one] Choisissez au moins une carte
       *[other] Choisissez au moins { $count } cartes
    }
more_button = { $count ->
        [one] Choisissez encore { $count } carte
       *[other] Choisissez encore { $count } cartes
    }
label = Écarter { $cards }

exchanges = { $count ->
        [0] { $who } garde ses cartes.
        [one] { $who } écarte une carte et en prend une au talon.
       *[other] { $who } écarte { $count } cartes et en prend autant au talon.
    }
you_draw = Vous écartez { $discards } et prenez { $drawn }.

comes_first = On ne joue pas encore : il faut d'abord décider de votre écart.
too_late = Les écarts sont faits : il faut maintenant jouer une carte.
wrong_number = { $least ->
        [0] Vous pouvez écarter { $most } { $most ->
            [one] carte
           *[other] cartes
        } au plus
       *[other] { $most ->
            [1] Il faut écarter une seule carte
           *[other] Il faut écarter de { $least } à { $most } cartes
        }
    }, et non { $count }.

stock_line = Cartes au talon : { $count }. Cartes écartées : { $discards }.
discards_line = Votre écart : { $cards }.
stock = Talon
discards = Votre écart
