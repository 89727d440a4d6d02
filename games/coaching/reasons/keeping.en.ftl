standing = standing on { $dice }
keeping = { $count ->
        [0] rethrowing everything
        [1] keeping the { $kept }
       *[other] keeping { $kept }
    }
to_beat = of beating { $dice }
to_make = of making { $dice }

why_stand = There is no need to rethrow: { $reached }.
why_best_odds = Your best chance { $aim } is by { $move }: { $odds }%.
why_no_chance = By { $move } you had no chance { $aim }.
