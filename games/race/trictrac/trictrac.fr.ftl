name = Trictrac
aliases = tric-trac, tric trac, grand trictrac, tricktrack
pitch = Le jeu des salons d'autrefois : on n'y fait pas la course, on marque ce que chaque lancer permettrait de faire.
rules =
    **But.** Gagner { $trous } **trous**, de 12 points chacun. Ce n'est pas une course, et rien ne se prend : un lancer rapporte des points pour ce qu'il *permettrait* de faire, puis on avance ses dames pour préparer le suivant. Pour débuter : prenez votre coin, rangez vos dames par deux sur les flèches 7 à 12, et évitez d'en laisser une seule à portée de l'adversaire.

    **Le tablier.** Les deux camps vont en sens contraire, et chacun compte les flèches à partir de son **talon**, sa pile de départ, qui est le 1. De 1 à 6, c'est votre **petit jan** ; de 7 à 12, votre **grand jan** ; de 19 à 24, votre **jan de retour**. Le 12 est votre **coin**, le 13 celui de l'adversaire.

    **Avancer.** Chaque dé fait avancer une dame, et un double ne compte que deux fois. La même dame peut prendre les deux dés, en se posant entre-temps. Une seule dame adverse ferme une flèche.
    - Votre coin se prend et se quitte à deux dames à la fois. On ne reste jamais dans celui de l'adversaire.
    - Si les deux coins sont vides et que les dés mèneraient deux dames en 13, vous pouvez les mettre en 12, **par puissance**, sauf si ces dés permettent d'y aller tout droit.
    - On ne s'arrête pas dans un jan que l'adversaire peut encore remplir : l'image le marque « interdit ».
    - On joue les deux dés si possible, sinon le plus fort. Un jan est **plein** avec deux dames sur chacune de ses flèches : qui peut le remplir ou le garder plein doit le faire.
    - Quand toutes vos dames sont de 19 à 24, un dé qui en mène une à 25 la sort. Un dé trop fort ne sort que la plus reculée, et l'on en gaspille le moins possible.

    **Vous marquez** (entre parenthèses, avec un double) :
    - **Battre une dame** adverse seule sur sa flèche, qu'un dé ou leur somme atteindrait : par façon de l'atteindre, 2 (4) de 7 à 18, et 4 (6) ailleurs.
    - **Battre le coin** adverse vide, que deux dames atteindraient sans dégarnir le vôtre, déjà pris : 4 (6).
    - **Remplir** un jan : 4 (6) par façon d'y amener la dernière dame. Le **conserver** plein : 4 (6) à chaque lancer.
    - **Six tables** : à votre troisième lancer, pouvoir poser une dame sur chaque flèche de 2 à 7 : 4.
    - **Deux tables** : vos deux seules dames parties atteindraient chacune un coin : 4 (6).
    - **Mézéas** : vos deux seules dames parties tiennent votre coin, et vous faites un 1 : 4 (6).
    - **Sortir sa dernière dame** : 4 (6). Toutes les dames reviennent alors aux talons, et vous relancez.

    **L'adversaire marque**, une fois votre coup joué :
    - **Battre à faux** : vous n'atteignez sa dame que par la somme des dés, et les deux haltes possibles portent chacune au moins deux de ses dames. Les points sont pour lui.
    - **Contre-jan** : deux tables ou mézéas alors qu'il tient son coin : 4 (6).
    - **Impuissance** : 2 par dé que vous ne pouvez pas jouer.

    **Les trous.** À 12 points, vous prenez un trou et l'adversaire perd ses points.{ $bredouille ->
        [oui] {" "}Le trou compte double si vous avez marqué ces 12 points sans qu'il en marque un seul entre-temps : c'est la **bredouille** (⚑).
       *[non] {""}
    } Quand le trou vient de votre propre lancer, choisissez : **tenir**, pour garder la position et les points en trop, ou **vous en aller** : les dames reviennent aux talons, les points à zéro, et vous relancez.

    { $ecoles ->
        [oui] **Les écoles.** À chaque lancer, c'est à vous de compter vos points et de les annoncer. Si vous vous trompez, vous marquez le plus petit des deux totaux, l'adversaire marque l'écart, et vous ne pouvez pas vous en aller.
       *[non] {""}
    }
rules_picture = Une dame battue est cerclée de rouge, avec ce qu'elle rapporte à qui a lancé : +2, ou −2 si elle est battue à faux. Les trous gagnés sont les fichets dorés, au milieu du tablier.
how_to_type = Tapez tout le coup, départ et arrivée de chaque dame : `1-6 1-7`, ou `21-sortie`. Après un trou : `tenir` ou `partir`.{ $ecoles ->
        [oui] {" "}Annoncez d'abord vos points : `marque 4`.
       *[other] {""}
    }
score = { $score ->
        [one] { $score } trou
       *[other] { $score } trous
    }

option_trous = Longueur de la partie
    .value = { $value } trous
option_bredouille = Bredouille
    .value = { $value ->
        [oui] 12 points d'affilée valent deux trous
       *[non] les trous sont toujours simples
    }
option_ecoles = Écoles
    .value = { $value ->
        [oui] on compte ses points et l'on paie ses erreurs
       *[non] la table compte les points
    }

quarter = { $quarter ->
        [petit] petit jan
        [grand] grand jan
       *[retour] jan de retour
    }

## Controls

ask_declare = Vous avez fait **{ $dice }**. Combien de points ce lancer vous rapporte-t-il ?
more_button = Davantage…
total_field = Vos points (un nombre pair)
ask_hold = **Tenir** : vous gardez la position{ $points ->
        [0] {""}
       *[other] {" "}et vos { COUNT($points, "point") }
    }, puis jouez { $dice }{ $owed ->
        [0] {""}
       *[other] , ce qui donne { COUNT($owed, "point") } à { $other }
    }. **S'en aller** : les dames reviennent aux talons, les points à zéro, et vous relancez.
tenir_button = Tenir
partir_button = S'en aller

## Narration

opens = Un dé chacun : { $who } l'emporte, { $high } contre { $low }, et commence avec ces deux dés.
jan_vrai = Avec { $dice }, { $who } **bat**{ $ways ->
        [one] {""}
       *[other] {" "}de { $ways } façons
    } la dame seule en { $target }, depuis { $origins } : **+{ $points }**.
jan_faux = { $who } **bat à faux** la dame en { $target } : depuis { $origins }, les deux passages sont fermés. **+{ $points }** pour { $other }.
jan_coin = Avec { $dice }, { $who } **bat le coin** vide { DE($other) }, que deux dames atteindraient depuis { $origins } : **+{ $points }**.
jan_deux_tables = Avec { $dice }, { $who } fait **jan de deux tables** : ses deux seules dames parties atteindraient chacune un coin. **+{ $points }**.
jan_contre_deux_tables = **Contre-jan de deux tables** : les deux dames { DE($who) } visaient les deux coins, mais { $other } tient le sien. **+{ $points }** pour { $other }.
jan_mezeas = Avec { $dice }, { $who } fait **jan de mézéas** : un 1, alors que ses deux seules dames parties tiennent son coin. **+{ $points }**.
jan_contre_mezeas = **Contre-jan de mézéas** : le 1 { DE($who) } visait le coin d'en face, mais { $other } le tient. **+{ $points }** pour { $other }.
jan_six_tables = Avec { $dice }, { $who } fait **jan de six tables** : en trois lancers, de quoi garnir les flèches 2 à 7. **+{ $points }**.
jan_remplit = Avec { $dice }, { $who } **remplit** son { quarter }{ $ways ->
        [one] {""}
       *[other] {" "}de { $ways } façons
    }, en couvrant la flèche { $target } depuis { $origins } : **+{ $points }**.
jan_remplit_deux = Avec { $dice }, { $who } **remplit** son { quarter } en y amenant les deux dames qui manquaient : **+{ $points }**.
jan_conserve = Avec { $dice }, { $who } **conserve** son { quarter } plein : **+{ $points }**.
jan_sortie = Avec { $dice }, { $who } **sort sa dernière dame** : **+{ $points }**.
jan_impuissance = **Impuissance** : { $who } laisse { $points ->
        [2] un dé
       *[other] ses deux dés
    } sans emploi. **+{ $points }** pour { $other }.
declares = { $who } fait { $dice } et annonce { $declared } : le compte est bon.
miscounts = **École !** { $who } annonce { $declared } pour un { $dice } qui vaut { $true }, et marque { $marked }.
ecole = L'école { DE($who) } se paie : **+{ $points }** pour { $other }.
takes_trous = { $who } arrive à { COUNT($points, "point") } et prend **{ $won ->
        [one] un trou
       *[other] { $won } trous
    }**{ $doubled ->
        [yes] {" "}grâce à la bredouille
       *[no] {""}
    } ({ $trous } en tout).
holds = { $who } tient.
goes = { $who } s'en va : les dames reviennent aux talons, et les points à zéro.
releve = Les dames reviennent aux talons. Chaque camp garde ses points, et { $who } relance.
wins = { $who } atteint les { $goal } trous !
too_long = Personne n'a gagné en { $throws } lancers : les trous décident, puis les points.

## Refusals

enemy_coin = La flèche 13 est le coin de l'adversaire : on n'y reste jamais.
coin_in_pairs = Une dame ne reste jamais seule dans votre coin, la flèche 12 : il se prend et se quitte à deux.
forbidden_petit_jan = L'adversaire peut encore remplir son petit jan : vous ne pouvez pas vous arrêter de 19 à 24.
forbidden_grand_jan = L'adversaire peut encore remplir son grand jan : vous ne pouvez pas vous arrêter de 13 à 18.
par_effet_first = Ces dés mènent deux dames tout droit dans votre coin : vous ne pouvez donc pas le prendre par puissance.
fewest_excess = Ce coup gaspille un dé trop fort, alors qu'un autre coup l'évite.
must_finish = Vous pouvez sortir votre dernière dame : il faut le faire.
must_fill = Vous pouvez finir ce coup avec un jan plein : il faut le faire.
hold_or_go = Vous venez de prendre un trou : choisissez d'abord entre `tenir` et `partir`.
no_choice_now = On ne choisit de tenir ou de s'en aller qu'après un trou gagné de son propre lancer, sans école. Jouez vos dames.
declare_first = Annoncez d'abord vos points : un nombre pair de 0 à { $most }, par exemple `marque 4`.

## Text form and picture

forbidden_line = { $who } ne peut pas encore s'arrêter de { $first } à { $last }.
plein_line = Ce coup doit laisser le { quarter } plein.
owed_line = Une fois ce coup joué, { $other } marquera { COUNT($points, "point") }, pour { $why }.
owed_for = { $kind ->
        [faux] { $count ->
            [one] une dame battue à faux
           *[other] { $count } dames battues à faux
        }
        [impuissance] impuissance
        [ecole] une école
       *[other] un contre-jan
    }
goal_line = La partie se joue en { $goal } trous.
marks_line = { $who } : { $trous ->
        [one] { $trous } trou
       *[other] { $trous } trous
    }, { $points }{ $bredouille ->
        [yes] , en bredouille.
       *[no] .
    }
plate = { $points } · { $trous }/{ $goal } trous
petit_jan = petit jan →
grand_jan = grand jan
retour = ← jan de retour
their_grand_jan = grand jan adverse
forbidden = interdit
coin = coin

## Advice

throws_in_36 = { $count ->
        [0] aucun lancer
       *[other] { COUNT($count, "lancer") } sur 36
    }
scoring = { $points } pour { $kind ->
        [vrai] une dame battue
        [coin] le coin battu
        [deux_tables] le jan de deux tables
        [mezeas] le jan de mézéas
        [six_tables] le jan de six tables
        [conserve] un jan conservé
        [sortie] la sortie de la dernière dame
       *[remplit] un jan rempli
    }
why_count = { $points ->
        [0] Ce lancer ne vous fait rien battre et ne vous vaut aucun jan : annoncez 0.
       *[other] Ce lancer vous rapporte { $parts }.
    }
why_takes_coin = { $play } prend votre coin : on ne peut plus le battre, et votre grand jan ne peut être plein sans lui.
why_no_coin = { $play } laisse votre coin vide.
why_spoils_jan = Après { $play }, il reste trop peu de dames en arrière pour jamais remplir votre grand jan.
why_pairs = { $play } double vos dames en { $fleches } : cela fait { $count } des six flèches qui remplissent votre grand jan.
why_few_pairs = Après { $play }, { $count ->
        [0] aucune flèche de votre grand jan n'a deux dames.
       *[other] vous n'avez deux dames que sur { $count } des six flèches du grand jan.
    }
why_safe = Après { $play }, { $count ->
        [0] aucun lancer adverse ne peut marquer en battant une de vos dames.
       *[other] l'adversaire ne bat une de vos dames qu'avec { throws_in_36 }.
    }
why_exposed = Après { $play }, l'adversaire bat une de vos dames seules avec { throws_in_36 }.
why_plein = Après { $play }, en l'état, vous { $full ->
        [yes] conservez votre plein
       *[no] remplissez un jan
    } au prochain tour avec { throws_in_36 }, pour 4 points ou plus.
why_far_from_plein = Après { $play }, vous ne { $full ->
        [yes] conservez votre plein
       *[no] remplissez un jan
    } au prochain tour { $count ->
        [0] avec aucun lancer.
       *[other] qu'avec { throws_in_36 }.
    }
why_aims = Après { $play }, vous battez au prochain tour avec { throws_in_36 }, si l'adversaire ne se couvre pas.
why_builders = { $play } puise au talon : avec des dames sur { $count } des flèches 2 à 11, plus de lancers vous permettront d'en doubler une.
why_dead = Après { $play }, vous avez { $count ->
        [one] une dame en trop, bien trop avancée
       *[other] { $count } dames en trop, bien trop avancées
    } pour aider à remplir les flèches 7 à 11.
why_hold_plein = Tenez : ce lancer laisse votre { quarter } plein, et chaque lancer qui le conserve rapporte 4 points ou plus.
why_hold_ahead = Tenez : votre grand jan est plus avancé, avec deux dames sur { $own } de ses flèches, contre { $other } pour l'adversaire.
why_hold_points = Tenez : vous en aller effacerait les { $points } points que vous avez déjà pour le trou suivant.
why_hold_coin = Tenez : vous avez votre coin, et celui de l'adversaire, encore vide, peut être battu.
why_go_level = Allez-vous-en : vous n'avez aucun point à perdre, votre grand jan n'a pas plus de flèches doublées que le sien, et c'est vous qui relancerez.
why_go_owing = Allez-vous-en : jouer ce lancer donnerait { $points } points à l'adversaire.
why_go_spent = Allez-vous-en : vous ne pouvez plus remplir votre grand jan, et l'adversaire le peut encore.
why_go_behind = Allez-vous-en : le grand jan adverse est plus avancé, avec deux dames sur { $other } de ses flèches, contre { $own } pour vous.
