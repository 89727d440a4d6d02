name = Whist
aliases = classic whist, whisk
pitch = The ancestor of bridge, with no bidding: two teams, trumps left to chance and thirteen tricks to fight over.
rules =
    **Aim.** You play two against two, with the person facing you. Take more tricks than the other team.

    **The deal.** Everyone gets thirteen cards. The dealer's last card is turned up: its suit becomes **trumps**, which beat the other three. Each suit ranks ace, king, queen, jack, then 10 down to 2.

    **A trick.** The player on the dealer's left leads any card, then each plays one in turn. You must **follow suit**: play the suit that was led. If you have none you are free to play a trump or throw any card away. The highest trump takes the trick; with no trump in it, the highest card of the suit led does. Whoever takes a trick leads the next.

    **Points.** After thirteen tricks, the team with more scores a point for each trick above six: eight tricks are worth 2 points. All thirteen make a **slam**. { $cible ->
        [1] A single deal decides the game.
       *[other] The first team to { $cible } points wins the game.
    }{ $manches ->
        [3] {" "}This table plays a **rubber**: you must win two games.
       *[other] {""}
    }

    Nobody talks about their cards, even to their partner.
how_to_type = Type a card: `7♦`, `7 of diamonds`, `queen of spades`, or for short `7d`, `QS` (s spades, h hearts, d diamonds, c clubs).
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
manches_won = { $score ->
        [one] { $score } game
       *[other] { $score } games
    }

option_cible = End of a game
    .value = { $value ->
        [1] after a single deal
       *[other] at { $value } points
    }
option_manches = Games
    .value = { $value ->
        [3] a rubber, best of three
       *[other] just one
    }

team_scores = { $who } take { COUNT($tricks, "trick") } and score { $points ->
        [one] { $points } point
       *[other] { $points } points
    }: one for each trick over six.
chelem = A slam! { $who } take all thirteen tricks and score { COUNT($points, "point") }.
wins_manche = { $who } win the game. Points start again from zero.
target = { $target ->
        [1] { $who } win the deal.
       *[other] { $who } reach { $target } points.
    }
rubber = { $who } win their second game, and the rubber.

target_line = { $target ->
        [1] A game is a single deal.
       *[other] A game is played to { $target } points.
    }
manches_line = Games won: { $a } to { $b }.
tricks_title = Tricks
points_title = { $target ->
        [1] Points
       *[other] Game to { $target }
    }
manches_title = Games { $a }–{ $b }
