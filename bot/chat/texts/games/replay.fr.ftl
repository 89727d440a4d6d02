list = 🎞️ **{ $here ->
        [yes] Les parties finies de ce salon
       *[no] Vos parties finies
    }**
how = Choisissez-en une pour la revoir coup par coup, ou en faire un GIF.
none = Aucune pour l'instant. `/jouer` ouvre une table.
choose = La partie à revoir
step = { $step ->
        [0] au départ, { $last } { $last ->
            [one] étape
           *[other] étapes
        } à voir
       *[other] étape { $step } sur { $last }
    }
viewpoint = Le point de vue
spectator = 👁️ En spectateur
seat = 👁️ À la place { DE($who) }
film = 🎬 { $game } : { $players }
button = Boutons
    .back = ◀ Précédent
    .forward = Suivant ▶
    .first = Début
    .rewind = −10
    .skip = +10
    .last = Fin
    .gif = 🎬 GIF
    .others = Autres parties
    .mine = Mes parties
    .here = Celles de ce salon
