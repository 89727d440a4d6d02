name = Piquet voleur
aliases = robber piquet, four-handed piquet, partnership piquet
pitch = Piquet for two against two: a team's best declaration makes all the partner's count as well.
rules =
    **Teams.** You play with the person opposite, and share one score. Everyone gets eight cards; there is no stock and no exchange. The player on the dealer's left leads.

    **The robbery.** For each declaration, only each team's best combination is compared. The better team scores all that *both* its players hold in that category, even what an opponent could beat. For the point, each of the two counts their longest suit. Partners never pool their cards, nor see each other's.
how_to_type = Type a card: `7♦`, `7 of diamonds`, `queen of spades`, or for short `7d`, `QS` (s spades, h hearts, d diamonds, c clubs).
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_pic = Pique and repique
    .value = { $value ->
        [20] from 20 points: pique +40, repique +70
       *[other] from 30 points: pique +30, repique +60
    }

declared = -# Declarations scored: { $hands }.
holds = { $who }, { $holdings }
declarations = Declarations
