name = Boule
aliases = la boule, jeu de la boule, petite roulette, casino
pitch = La petite sœur de la roulette : neuf numéros, deux couleurs, et un 5 qui fait le bonheur de la banque.
rules =
    **But.** Deviner sur lequel des neuf numéros la boule s'arrêtera. Misez sur un numéro, ou sur une chance simple qui en couvre quatre :
    - **Rouge** : 2, 4, 7, 9. **Noir** : 1, 3, 6, 8.
    - **Pair** : 2, 4, 6, 8. **Impair** : 1, 3, 7, 9.{ $manque_passe ->
        [oui] {""}
            - **Manque** : 1 à 4. **Passe** : 6 à 9.
       *[non] {""}
    }

    **Le 5** n'a pas de couleur et ne compte pas comme impair : quand il sort, seules gagnent les mises posées sur lui.
how_to_type = Tapez une case et une mise : `rouge 10`, `impair 5`, ou `7 2` pour 2 jetons sur le 7. Puis `valider`.
score = bilan { SIGNED($score) }
spots = 7 · 1, 5, 9 (chacun) · rouge · impair
menu_1 = Miser sur un numéro…

option_manque_passe = Manque et passe
    .value = { $value ->
        [oui] sur le tapis
       *[non] absents du tapis
    }

five = les chances simples perdent
