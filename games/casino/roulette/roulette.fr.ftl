name = Roulette
aliases = european roulette, casino
pitch = Rouge ou noir, un numéro fétiche, une douzaine : posez vos jetons, la bille fait le reste. Tout le monde peut s'asseoir.
rules =
    **But.** Deviner où la bille s'arrêtera, parmi 37 numéros : le 0, vert, et 1 à 36, rouges ou noirs. Moins une mise couvre de numéros, plus elle rapporte.{ $banque ->
        [tournante] {" "}Un jeton sur un numéro peut en gagner 35 : il faut pour cela une part de la banque au moins égale (voir plus bas).
       *[maison] {""}
    }

    **Le tapis.** Les boutons misent sur rouge ou noir, pair ou impair ; les deux listes, sur un numéro, sur manque (1 à 18) ou passe (19 à 36), sur une douzaine ou sur une colonne (C1 à C3). **Autre mise…** ouvre tout le reste : plusieurs numéros à la fois (`7, 14, 21`), des voisins sur le tapis (`17-20`, `16-17-18`, `1-2-4-5`, `1-6`), deux colonnes (`colonnes 1-2`) ou deux douzaines (`1-24`).

    **Le zéro** n'est ni rouge ni noir, ni pair ni impair, ni manque ni passe : il fait perdre toute mise qui ne le couvre pas.{ $zero ->
        [partage] {" "}Ces six chances simples ne perdent toutefois que la moitié, le demi-jeton allant à la banque.
       *[perd] {""}
    }
how_to_type = Tapez une case et une mise : `rouge 10`, `17 1`, des voisins sur le tapis comme `17-20 2` ou `1-2-4-5 2`, `1-12 5`, `colonne 2 5`. Puis `valider`.
score = bilan { SIGNED($score) }
menu_1 = Numéros 0 à 24…
menu_2 = 25 à 36, douzaines et autres…
spots = 17 · 7, 14, 21 (chacun) · 17-20 · 1-2-4-5 · colonne 2 · rouge

option_zero = Quand le 0 sort
    .value = { $value ->
        [partage] les chances simples perdent la moitié
       *[perd] les chances simples perdent tout
    }

cheval = le cheval { $which }
    .kind = Cheval, deux numéros voisins
transversale = la transversale { $which }
    .kind = Transversale, trois numéros
carre = le carré { $which }
    .kind = Carré, quatre numéros
sixain = le sixain { $which }
    .kind = Sixain, six numéros
colonne = la colonne { $which }
    .kind = Colonne
    .label = Colonne C{ $which }
douzaine = la douzaine { $which }
    .kind = Douzaine
    .label = Douzaine { $which }
colonnes = les colonnes { $which }
    .kind = Deux colonnes voisines, en mise paire
douzaines = les douzaines { $which }
    .kind = Deux douzaines voisines, en mise paire
chance_simple = Rouge, noir, pair, impair, manque ou passe

zero = { $zero ->
        [partage] les chances simples perdent la moitié
       *[perd] les chances simples perdent
    }
