why_stand = With { $cards }, your hand is strong as it is.
why_weakest = You change your { $count ->
        [one] weakest card
       *[other] { $count } weakest cards
    }, and your chance of drawing a trump is about { $odds }%.
why_throws_good = You threw away { $cards }, though trumps and kings are what take tricks.
why_keeps_small = You kept { $cards }, though small cards outside trumps seldom take a trick.
