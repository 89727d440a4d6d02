name = Passe dix
aliases = la passe dix, passe-dix, passe 10, passage, passedix
pitch = Trois dés passeront-ils 10 ? Une chance sur deux, exactement : ici, la banque n'a aucun avantage.
rules =
    **But.** Deviner si le total de trois dés dépassera 10.

    **Un coup.** Misez sur **Manque** (3 à 10) ou sur **Passe** (11 à 18), jamais sur les deux. Les dés sont lancés une fois : le bon côté est payé, l'autre perd. Trois dés pareils comptent pour leur total, comme les autres. Les dés changent de main à chaque coup, ce qui ne change rien aux mises.
how_to_type = Tapez `manque 10` ou `passe 10`, puis `valider`.
score = bilan { SIGNED($score) }
spots = manque ou passe
