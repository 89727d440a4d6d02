name = Piquet voleur
aliases = piquet à quatre, piquet par équipes, piquet à 4
pitch = Le piquet à deux contre deux : la meilleure annonce d'une équipe fait compter aussi toutes celles du partenaire.
rules =
    **Les équipes.** Vous jouez avec la personne assise en face, et vos points sont communs. Chacun reçoit huit cartes ; il n'y a ni talon ni écart. Le voisin de gauche du donneur entame.

    **Le vol.** Pour chaque annonce, on ne compare que la meilleure combinaison de chaque équipe. L'équipe qui l'emporte marque tout ce que ses *deux* joueurs ont dans cette catégorie, même ce qu'un adversaire battrait. Au point, chacun des deux compte sa plus longue couleur. Les partenaires ne réunissent jamais leurs cartes, et ne les voient pas.
how_to_type = Tapez une carte : `7♦`, `7 carreau`, `dame de pique`, ou en abrégé `7k`, `Dp` (p pique, c cœur, k carreau, t trèfle).
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_pic = Pic et repic
    .value = { $value ->
        [20] dès 20 points : pic +40, repic +70
       *[other] dès 30 points : pic +30, repic +60
    }

declared = -# Annonces comptées : { $hands }.
holds = { $who }, { $holdings }
declarations = Annonces
