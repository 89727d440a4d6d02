name = Polignac
aliases = four jacks, knaves
pitch = A trick game turned on its head: leave the jacks to the others, above all the jack of spades, the Polignac.
rules =
    **Aim.** Avoid taking jacks. There are no teams, and points are penalties.

    **The cards.** Everyone gets { $hand }, from a pack of 32{ $removed ->
        [2] {" "}less the red 7s
        [4] {" "}less the 7s
       *[other] {""}
    }. There are no trumps. Cards rank **king, queen, jack, ace**, 10, 9, 8, 7: mind that the ace is below the jack.

    **A trick.** The player on the dealer's left leads any card, then each plays one. You must **follow suit**, but need not play higher. If you have none of the suit, play what you like: that is your chance to give a jack away. The highest card of the suit led takes the trick, and its player leads the next.

    **Penalties.** Each jack you take costs 1 point, and the jack of spades, the **Polignac**, costs 2. The deal stops once all four are gone. But **a clean sweep** of the tricks cancels the deal, and its jacks cost nothing.

    **The end.** Whoever reaches { $cible } points loses at once, unless they have taken every trick of the deal so far: they must then take the rest too. The lowest total wins, then or after deal { $donnes } at the latest.
how_to_type = Type a card: `7♦`, `7 of diamonds`, `queen of spades`, or for short `7d`, `QS` (s spades, h hearts, d diamonds, c clubs).
score = { $score ->
        [one] { $score } penalty point
       *[other] { $score } penalty points
    }

option_cible = You lose at
    .value = { $value } points
option_donnes = Number of deals
    .value = { $value } at most

takes_jacks = { $who } takes the trick with { $jacks } in it: { $points ->
        [one] { $points } penalty point
       *[other] { $points } penalty points
    }.
reprieved = { $who } reaches { $target } points, and must now take every trick or lose.
annulled = { $who } takes every trick: the deal is annulled, and its penalties with it!
no_jacks_left = All four jacks are gone: the deal stops here.
loses = { $who } reaches { $target } points and loses the game.
loses_reprieve = { $who } had reached { $target } points, has now missed a trick, and loses the game.
last_deal = The last deal is over: the lowest total wins.

totals_line = Penalties: { $totals }. You lose at { $target }.
jacks_line = { $count ->
        [0] All the jacks are gone.
       *[other] Jacks to avoid: { $jacks }.
    }
order = -# Cards rank king, queen, jack, ace, 10, 9, 8, 7.
jacks_title = To avoid
limit = You lose at { $target }
points = { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }

why_give_jack = This trick cannot be yours: give { $card } away, and { COUNT($points, "penalty point") } with it.
why_dodge = This trick costs { COUNT($points, "point") }: stay under it.
why_shed = Of the cards that cannot take this trick, { $card } is your highest: get rid of it now.
why_harmless = You play last, and the trick holds no jack: it is a free chance to get rid of { $card }.
why_offer_jack = Someone else has { $top }, and may have to take { $card } with it.
why_void = Once rid of { $card } you have no { $suit }, and can throw what you like on them.
why_low = Your lowest card in { $suit } is { $card }: someone may have to go over it.
why_keep_jack = You hold { $jack } yourself, so nobody can drop it on { $card }.
why_under_jack = Since { $card } ranks below { $jack }, that jack cannot fall to you.
why_kept_jack = You could have given { $jack } away on this trick.
why_takes_jack = With { $card } you were winning a trick that cost { COUNT($points, "point") }.
why_over_jack = Someone after you might hold { $jack }, and drop it under { $card }.
