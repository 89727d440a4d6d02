standing = rester sur { $dice }
keeping = { $count ->
        [0] tout relancer
        [1] garder le { $kept }
       *[other] garder { $kept }
    }
to_beat = de battre { $dice }
to_make = de faire { $dice }

why_stand = Inutile de relancer : { $reached }.
why_best_odds = Votre meilleure chance { $aim }, c'est de { $move } : { $odds } %.
why_no_chance = En choisissant de { $move }, vous n'aviez aucune chance { $aim }.
