name = Passe anglaise
aliases = la passe anglaise, anglaise, street craps, english pass
pitch = Deux dés : 7 ou 11 d'entrée, c'est gagné ; sinon, il faut refaire son point avant qu'un 7 ne tombe.
rules =
    **Un coup.** Le lanceur jette deux dés.
    - **7 ou 11** : c'est l'abattage, il gagne aussitôt.
    - **2, 3 ou 12** : c'est la baraque, il perd aussitôt.
    - **Tout autre total** devient son point. Il relance alors jusqu'à le refaire, et gagne, ou jusqu'à faire 7, et perd. Les autres totaux ne comptent plus.
rules_bet = { $banque ->
        [maison] **Le pari.** On mise pour le lanceur, avant son premier jet ; les dés roulent ensuite jusqu'au bout. Ils changent de main à chaque coup, ce qui ne change rien aux mises.
       *[tournante] **Le pari.** C'est le banquier qui lance. Les autres misent contre lui, avant son premier jet, et gagnent s'il perd ; les dés roulent ensuite jusqu'au bout.
    }
rules_knockout = **Sans banque, par élimination.** On ne mise rien. À chaque manche, chacun joue son propre coup{ $auto ->
        [oui] , et le premier clic joue toute la partie
       *[non] , d'un seul clic
    }. Qui perd sort du jeu, sauf si tout le monde a perdu. La dernière personne en lice gagne ; après { $most } manches, celles qui restent se partagent la victoire. Le bilan, pour mémoire, compte +1 par coup gagné et −1 par coup perdu.
how_to_type = { $banque ->
        [aucune] Tapez `lance`.
       *[other] Tapez votre mise (`10`), puis `valider`.
    }
score = bilan { SIGNED($score) }

pour = la réussite du lanceur
    .label = Pour le lanceur
contre = l'échec du lanceur
    .label = Contre le lanceur
natural = Abattage
    .note = le lanceur gagne
point = Point
    .note = à refaire avant un 7
craps = Baraque
    .note = le lanceur perd

## With no bank

ask = Chacun lance ses dés, sans attendre les autres : qui perd sort du jeu.
round = Manche { $number } · { $count } en lice
by_lot = Les dés { DE($who) } ne décident rien, et le sort tranche : { $won ->
        [yes] gagné
       *[no] perdu
    }.
all_win = Tout le monde a gagné : personne ne sort.
all_lose = Tout le monde a perdu : personne ne sort.
drop_out = { $count ->
        [one] { $who } sort
       *[other] { $who } sortent
    } du jeu.
fell = { $who } : hors jeu depuis la manche { $number }.
end = { $count ->
        [one] Il ne reste que { $who }.
       *[other] La dernière manche n'a pas départagé { $who }.
    }
over = Partie terminée
to_throw = à lancer
won = gagné
lost = perdu
out = hors jeu
