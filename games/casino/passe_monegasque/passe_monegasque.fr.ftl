name = Passe monégasque
aliases = la passe monégasque, monégasque, monaco, monaco pass
pitch = La banque lance trois dés jusqu'à en avoir deux pareils. À 11 ou plus, elle ramasse ; sinon, elle paie tout le monde.
rules =
    **Un coup.** Seule la banque lance les trois dés, et tout le monde joue contre elle.
    - **Trois faces différentes** : le jet ne compte pas, elle relance.
    - **Deux ou trois dés pareils, et 11 ou plus en tout** : elle passe, et ramasse les mises.
    - **Deux ou trois dés pareils, et 10 ou moins** : elle manque, et paie toutes les mises.

    **La mise.** { $banque ->
        [tournante] Elle est de { $mise ->
            [one] { $mise } jeton
           *[other] { $mise } jetons
        } par coup, et posée pour vous ; elle baisse si la banque ou vous n'avez plus de quoi la couvrir. Le banquier rejoue tant qu'il gagne, et cède la banque dès qu'il perd. { $auto ->
            [oui] Le premier clic joue toute la partie.
           *[non] Un clic joue tout son tour de banque.
        }
       *[maison] Il n'y a qu'un pari, **Manque** : vous choisissez combien y mettre avant chaque coup.
    }
how_to_type = { $banque ->
        [tournante] Quand vous tenez la banque, tapez `lance`.
       *[other] Tapez votre mise (`10`), puis `valider`.
    }
score = bilan { SIGNED($score) }

option_mise = Mise en banque tournante
    .value = { $value ->
        [one] { $value } jeton par coup
       *[other] { $value } jetons par coup
    }

verdict = { $passes ->
        [yes] passe, la banque gagne
       *[no] manque, la banque paie
    }
run = 🎲 { $who } passe avec { $before }, puis fait { $total } ({ $dice }) : { $verdict }.
gains = Au total : { $shares }.
all_square = Au total, personne ne gagne ni ne perd.
share = { $who } { SIGNED($gain) }
with_a_pair = avec 2 dés pareils
