option_paquet = Paquet
    .value = { $value ->
        [auto] 32 cartes jusqu'à quatre joueurs, 52 au-delà
       *[other] { $value } cartes
    }
holds = { $who } { $count }
sizes = Cartes en main : { $counts }.
