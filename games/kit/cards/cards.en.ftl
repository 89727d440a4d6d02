letter = { $rank ->
        [R] K
        [D] Q
       *[V] J
    }
rank = { $rank ->
        [A] ace
        [R] king
        [D] queen
        [V] jack
       *[other] { $rank }
    }
ranks = { $rank ->
        [A] aces
        [R] kings
        [D] queens
        [V] jacks
       *[other] { $rank }s
    }
the_rank = { $rank ->
        [A] the ace
        [R] the king
        [D] the queen
        [V] the jack
       *[other] the { $rank }
    }
suit = { $suit ->
        [spades] spades
        [hearts] hearts
        [clubs] clubs
        [trumps] trumps
       *[diamonds] diamonds
    }
long = { $rank } of { $suit }
joker = joker
    .the = the joker
count = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
your_hand = { $count ->
        [0] You have no cards left.
       *[other] Your hand: { $cards }.
    }

## Refusals

not_in_hand = You do not hold that card: { $card }.
named_too_often = You name { $card } more times than you hold it.
