letter = { $rank }
rank = { $rank ->
        [A] as
        [R] roi
        [D] dame
        [V] valet
       *[other] { $rank }
    }
ranks = { $rank ->
        [A] as
        [R] rois
        [D] dames
        [V] valets
       *[other] { $rank }
    }
the_rank = { $rank ->
        [A] l'as
        [R] le roi
        [D] la dame
        [V] le valet
       *[other] le { $rank }
    }
suit = { $suit ->
        [spades] pique
        [hearts] cœur
        [clubs] trèfle
        [trumps] atout
       *[diamonds] carreau
    }
long = { $rank } de { $suit }
joker = joker
    .the = le joker
count = { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
your_hand = { $count ->
        [0] Vous n'avez plus de carte.
       *[other] Votre main : { $cards }.
    }

## Refusals

not_in_hand = Vous n'avez pas cette carte en main : { $card }.
named_too_often = Vous citez { $card } plus de fois que vous ne l'avez en main.
