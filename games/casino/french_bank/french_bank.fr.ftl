name = French bank
aliases = banque française, banca francesa, french banque
pitch = Trois dés roulent jusqu'à faire un petit total ou un grand. Choisissez votre camp, et gare aux trois as !
rules =
    **But.** Deviner ce qui sortira d'abord : un petit total ou un grand.

    **Un coup.** Misez sur **Manque**, sur **Passe**, ou sur les deux. La banque lance trois dés, et recommence jusqu'à obtenir :
    - **5, 6 ou 7** : manque gagne, passe perd ;
    - **14, 15 ou 16** : passe gagne, manque perd ;
    - **trois as** (1-1-1) : les deux perdent.{ $pari_as ->
        [oui] {" "}Mais on peut aussi miser sur **Trois as**.
       *[non] {""}
    }
how_to_type = { $pari_as ->
        [oui] Tapez `manque 10`, `passe 10` ou `as 1`
       *[other] Tapez `manque 10` ou `passe 10`
    }, puis `valider`.
score = bilan { SIGNED($score) }
spots = manque ou passe

option_pari_as = Pari sur les trois as
    .value = { $value ->
        [oui] sur le tapis
       *[non] absent du tapis
    }

aces = les trois as
    .label = Trois as
aces_win = les trois as gagnent
