name = Jacquet
aliases = jaquet, French backgammon
pitch = Send your postilion ahead, block your opponent's path and be first round the board. Nothing is ever captured.
rules = **A tip.** Get your postilion placed early, then hold neighbouring arrows in front of your opponent's men.
how_to_type = Type the whole play, with each man's start and end: `16-19 1-3`{ $fin ->
        [sortie] , or `21-off` to bear one off
       *[other] {""}
    }.
score = { $score ->
        [one] { $score } man finished
       *[other] { $score } men finished
    }
