option_paquet = Pack
    .value = { $value ->
        [auto] 32 cards for up to four players, 52 for more
       *[other] { $value } cards
    }
holds = { $who } { $count }
sizes = Cards in hand: { $counts }.
