name = Matador
aliases = jeu du matador, jacquet matador
pitch = Le jacquet, en plus vif : sortez 4-3, et vous voilà avec le double de votre choix et un lancer de plus.
rules =
    **Le matador**, c'est le lancer 4-3. { $matador ->
        [choix] Il vous laisse choisir : le jouer tel quel, jouer à sa place le double que vous voulez, ou relancer les dés.
       *[cumul] Vous le jouez, puis vous jouez le double que vous voulez, puis vous relancez les dés. Une étape injouable n'annule pas les suivantes.
    } Un nouveau 4-3 est un nouveau matador.
how_to_type = Tapez tout le coup, départ et arrivée de chaque dame : `16-19 1-3`{ $fin ->
        [sortie] , ou `21-sortie` pour en sortir une
       *[other] {""}
    }. { $matador ->
        [choix] Après un matador, choisissez : `double 5`, `garde` ou `relance`.
       *[other] Après un matador, nommez votre double : `double 5`.
    }
score = { $score ->
        [one] { $score } dame arrivée
       *[other] { $score } dames arrivées
    }

option_matador = Un 4-3 donne
    .value = { $value ->
        [choix] au choix le 4-3, un double ou un nouveau lancer
       *[cumul] le 4-3, puis un double, puis un nouveau lancer
    }

ask = { $matador ->
        [choix] Matador ! Choisissez : un double, le 4-3 ou un nouveau lancer.
       *[cumul] Matador ! Quel double voulez-vous jouer ?
    }
garde_button = Jouer le 4-3
relance_button = 🎲 Relancer

matador = **Matador !** { $who } fait 4-3{ $matador ->
        [choix] {" "}et choisit son privilège.
       *[cumul] , et gagne en plus un double et un nouveau lancer.
    }
chooses = { $who } choisit { $dice }.
throws_again = { $who } rejoue.

name_a_doublet = Il faut d'abord nommer le double à jouer, par exemple `double 5`.
choose = Choisissez d'abord votre privilège : un double (`double 5`), `garde` pour jouer le 4-3, ou `relance`.
unplayable = Aucune de vos dames ne peut jouer { $dice } : choisissez autre chose.

## Advice

why_furthest = Dans cette position, { $play } vous avance de { COUNT($pips, "flèche") }, et aucun autre double ne va plus loin.
why_short = Dans cette position, { $play } ne vous avance que de { COUNT($pips, "flèche") }.
