name = Bidou
aliases = bidet, bidú
pitch = Trois dés cachés sous le cornet, une mise, du bluff, et neuf jetons de pénalité à refiler aux autres.
rules =
    **But.** Ne pas récolter les neuf jetons de pénalité : qui les a tous perd la manche. { $manches ->
        [1] Une seule manche décide.
       *[other] On joue deux manches, puis une belle si deux personnes en ont perdu une chacune.
    } Au bout de 20 coups, la manche est perdue par qui a le plus de jetons.

    **Les dés.** Tout le monde lance en secret, jusqu'à trois fois, toujours les trois dés. Le dernier lancer compte. On annonce ensuite le nombre de lancers de chaque main.

    **La mise.** Qui a gagné le coup précédent mise de 1 jeton jusqu'au plafond : 9 moins le plus gros tas{ $plafond ->
        [3] , et jamais plus de 3
       *[other] {""}
    }. À tour de rôle, on **tient**, on **monte**, ou on **passe** en prenant la moitié de la mise, arrondie au-dessus. Si le plafond est de 1, on montre les dés sans miser.

    **Le verdict.** { $players ->
        [3] Si deux mains au moins restent en jeu, on les montre
       *[other] Si personne n'a passé, on montre les deux mains
    }, et la plus faible prend toute la mise. Les jetons viennent du pot, puis de la main gagnante{ $players ->
        [3] , puis de la troisième
       *[other] {""}
    }.

    **Les mains**, de la plus forte à la plus faible :
    - **Bidou** 2-1-1, **bidet** 2-2-1, puis **4-2-1**.
    - **Brelans**, de 6-6-6 à 1-1-1. Mais face à 1-1-1, le bidou tombe juste en dessous !
    - **Échelles** (deux 3), de 6-3-3 à 3-3-1.
    - **Fourchettes** (deux as), de 6-1-1 à 3-1-1.
    - **Séquences**, de 3-2-1, la meilleure, à 6-5-4.
    - Le reste, au total des dés, puis au plus gros dé.
    À mains égales, moins de lancers l'emporte, puis l'ordre de parole.
how_to_type = Avec les dés : `lance`, puis `relance` ou `stop`. Pour la mise : `mise 3`, `tenu` ou `passe`.
score = { $score ->
        [0] aucune manche perdue
        [one] 1 manche perdue
       *[other] { $score } manches perdues
    }

option_manches = Manches
    .value = { $value ->
        [1] une seule
       *[other] deux, et la belle
    }
option_plafond = Mise maximale
    .value = { COUNT($value, "jeton") }

called = { $dice }{ $kind ->
        [bidou] {" "}(bidou)
        [bidet] {" "}(bidet)
        [brelan] {" "}(brelan)
        [echelle] {" "}(échelle)
        [fourchette] {" "}(fourchette)
        [sequence] {" "}(séquence)
        [points] {" "}({ COUNT($total, "point") })
       *[other] {""}
    }
place = { $place ->
        [1] 1re
       *[other] { $place }e
    } sur { $of }

## Controls

yours = Vous avez { $hand } : cette main est la { place }.
ask_throw = { $mine } Restez-en là, ou relancez les trois dés ({ $left ->
        [one] dernière relance
       *[other] encore { $left } relances
    }).
ask_open = { $mine } Misez : la main la plus faible prendra autant de jetons.
ask_answer = { $mine } La mise est de { $bid } : si vous tenez, la main la plus faible la prend ; si vous passez, vous prenez { $cost }.
stop_button = Rester sur ces dés
relance_button = 🎲 Tout relancer
tenu_button = Tenir à { $bid }
passe_button = Passer et prendre { $cost }
bid_button = { $bid ->
        [0] Miser { $stake }
       *[other] Monter à { $stake }
    }

## Narration

coup_begins = Coup { $number } : chacun lance en secret, sous son cornet.
you_throw = Votre lancer { $throws } sur 3 : { $hand }.
you_stop = Vous restez sur { $hand }.
count = { $who } en { $throws ->
        [one] 1 lancer
       *[other] { $throws } lancers
    }
all_stopped = Les mains sont faites : { $counts }.
no_betting = Le plafond est de 1 : on joue pour un jeton, sans miser.
opens = { $who } mise { $bid }.
raises = { $who } monte à { $bid }.
holds = { $who } tient à { $bid }.
folds = { $who } passe.
showdown = On lève les cornets : { $hands }.
aces_beat_bidou = Les trois as font tomber le bidou !
tie = À mains égales, moins de lancers l'emporte, puis l'ordre de parole.
wins = { $who } gagne le coup.
wins_unseen = { $who } gagne le coup sans montrer ses dés.
jetons = { $count ->
        [one] 1 jeton
       *[other] { $count } jetons
    }
from_pot = { jetons } du pot
from_player = { jetons } { DE($who) }
receives = { $who } prend { $sources } (total : { $held }).
loses_manche = { $who } a les neuf jetons et perd la manche.
out_of_coups = Après { $coups } coups, { $who } a le plus de jetons et perd la manche.
second_manche = Deuxième manche : les jetons retournent au pot.
belle = La belle oppose { $who } : les jetons retournent au pot.
end = { $manches ->
        [1] La partie se joue en une manche : moins on a de jetons, mieux on se classe.
       *[other] { $who } perd les deux manches.
    }
end_belle = { $who } perd la belle.

## Refusals

dice_come_first = On ne mise qu'une fois les mains faites : tapez `relance` ou `stop`.
all_three_or_none = Au bidou, on relance les trois dés ou aucun : tapez `relance` ou `stop`.
dice_are_final = Les mains sont faites, il s'agit de miser : tapez `mise 3`, `tenu` ou `passe`.
opener_must_bid = Vous ouvrez le coup : il faut miser, de 1 à { $ceiling }.
beyond_the_ceiling = La mise va de 1 à { $ceiling }, le plafond de ce coup.
raise_must_rise = Pour monter, il faut dépasser { $bid }. Sinon, tenez ou passez.

## Text form and picture

coup_line = Manche { $manche }, coup { $coup }. Pot : { $pot }. Plafond : { $ceiling }.{ $bid ->
        [0] {""}
       *[other] {" "}Mise : { $bid }.
    }
seat_line = { $who } ({ $word }). Jetons : { $held }. Manches perdues : { $lost }.{ $throws ->
        [0] {""}
       *[other] {" "}Lancers : { $throws }.
    }
says_out = hors belle
says_fold = passe
says_stake = mise { $stake }
says_throwing = lance…
says_ready = main faite
throws = { $throws ->
        [one] 1 lancer
       *[other] { $throws } lancers
    }
manche = { $manche ->
        [3] Belle
       *[other] Manche { $manche }
    }
coup = Coup { $coup }
pot = Pot : { $pot }
ceiling = Plafond : { $ceiling }
stake = Mise : { $bid }
last_coup = Dernier coup
unseen = non montré

kind_bidou = Bidou
kind_bidet = Bidet
kind_421 = 421
kind_brelan = Brelan
kind_echelle = Échelle
kind_fourchette = Fourchette
kind_sequence = Séquence
kind_points = Au total
total = { COUNT($total, "point") }
held = Jetons
lost_heading = Manches perdues
places = n° { $places }

## Advice

to_beat_a_throw = de finir sur une main qui bat un lancer unique
why_stand = { $hand } se classe { place } : un nouveau lancer se classerait moins bien dans { $odds } % des cas.
why_rethrow = { $hand } ne se classe que { place } : { $left ->
        [one] votre dernière relance a
       *[other] vos deux relances ont
    } { $odds } % de chances de donner mieux.
why_high = D'après les lancers et les mises, votre main est la meilleure dans environ { $best } % des cas, et la pire dans { $odds } % : faites monter la mise.
why_low = D'après le nombre de lancers, votre main est la plus faible dans environ { $odds } % des cas, et la meilleure dans { $best } % : misez petit.
why_call = Passer vous coûte { $cost } à coup sûr ; tenir ne coûte { $bid } que si votre main est la plus faible, soit environ { $odds } % des cas d'après les lancers et les mises.
why_fold = D'après les lancers et les mises, votre main est la plus faible dans environ { $odds } % des cas : mieux vaut prendre { $cost } que risquer { $bid }.
why_overbid = Une mise de { $stake }, si on la tenait, risquait de retomber sur vous plutôt que sur un adversaire.
