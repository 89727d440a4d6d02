name = Vieux garçon
aliases = le vieux garçon, valet de pique, old maid
pitch = On tire une carte chez son voisin, on pose ses paires… et l'on prie pour ne pas finir avec le valet de pique.
rules =
    **But.** Vider sa main, et surtout ne pas rester avec le valet de pique : privé de partenaire, c'est le Vieux Garçon.

    **Les paires.** On distribue tout un jeu de { $paquet }, moins { $paires ->
        [couleur] le valet de trèfle
       *[valeur] les trois autres valets
    }. Deux cartes de même valeur{ $paires ->
        [couleur] , toutes deux rouges ou toutes deux noires,
       *[valeur] , quelle que soit leur couleur,
    } font une paire, qui se pose toute seule.

    **À votre tour**, vous tirez au hasard une carte chez le joueur qui vous précède. Personne d'autre que vous deux ne sait laquelle, sauf si elle complète une paire. Le joueur suivant tire ensuite chez vous.

    **La fin.** Plus tôt on vide sa main, meilleure est sa place. Qui reste avec le Vieux Garçon a perdu.

    **Rien à décider.** { $tirage ->
        [auto] Le premier tirage joue toute la partie.
        [manuel] Chaque tirage demande un geste, sauf s'il n'y a qu'une carte à tirer.
       *[fin] Après le premier tirage, la partie avance seule jusqu'aux neuf dernières cartes, et chaque fois qu'il n'y a qu'une carte à tirer.
    }
how_to_type = Tapez `tire`.
score = { $score ->
        [0] main vide
        [one] 1 carte en main
       *[other] { $score } cartes en main
    }

option_paires = Une paire
    .value = { $value ->
        [couleur] même valeur, et deux rouges ou deux noires
       *[valeur] deux cartes de même valeur
    }
option_tirage = Tirages
    .value = { $value ->
        [manuel] tous à la main
        [auto] automatiques après le premier
       *[fin] à la main pour les neuf dernières cartes
    }

ask = { $who } vous tend { $count ->
        [one] sa dernière carte
       *[other] ses { $count } cartes
    }, face cachée.
draw_button = Tirer une carte

dealt = { $who } distribue les { COUNT($count, "carte") }. Gare au valet de pique !
lays = { $who } pose { $count ->
        [one] une paire
       *[other] { $count } paires
    } : { $pairs }.
draws = { $who } tire une carte chez { $giver }.
draws_a_pair = { $who } tire chez { $giver } et pose la paire { $pair }.
you_draw = Vous tirez { $card }{ $odd ->
        [yes] {" "}: le Vieux Garçon ! Pas un mot…
       *[no] .
    }
you_give = Vous cédez { $card }{ $odd ->
        [yes] {" "}: bon débarras !
       *[no] .
    }
goes_out = { $who } n'a plus de cartes : { $rank ->
        [1] 1re
       *[other] { $rank }e
    } place.
draw_seen = { $draw } { $card }
left_alone = { $who } reste avec le Vieux Garçon.
called_off = On s'arrête après { $count } tirages : { $who } a le Vieux Garçon.

pairs_line = { $count ->
        [0] Aucune paire posée.
       *[other] Paires posées : { $pairs }.
    }
offer = { $who } va tirer chez { $giver }.
offer_caption = tire chez
last_caption = Dernier tirage
dealt_caption = Après la donne
no_pair_caption = pas de paire
pair_caption = une paire !
place_caption = n° { $rank }
pairs_caption = { $count ->
        [0] Aucune paire posée
        [one] 1 paire posée
       *[other] { $count } paires posées
    }
loser_caption = Le Vieux Garçon reste chez
