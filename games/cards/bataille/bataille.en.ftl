name = War
aliases = battle, card war, bataille
pitch = The higher card wins, and a tie means war! Play it a trick at a time, or the whole game in a single tap.
rules =
    **Aim.** Take all the other player's cards. Each of you has half a pack of { $paquet }, in a pile, unseen.

    **A trick.** Both turn up their top card. The higher one takes both, which go under its pile in any order. The ace is highest, then king, queen, jack, 10… Suits do not matter.

    **War!** On a tie, each turns up another card, as often as it takes, and the higher one takes the lot.{ $carte_cachee ->
        [oui] {" "}Each time, a card is first slipped in face down, unless it is the last.
       *[non] {""}
    } A player with nothing left to turn up loses; should that happen to both at once, nobody wins.

    **If it lasts { $levees } tricks**, the larger pile wins.

    **Nothing to decide.** Either player moves the game on by one trick, by ten, or to the end: the result is the same.
how_to_type = Type `1` for one trick, `10` for ten, or `end`.
score = { $score ->
        [one] { $score } card
       *[other] { $score } cards
    }

option_carte_cachee = In a war
    .value = { $value ->
        [oui] one card face down, then one face up
       *[non] a single card, face up
    }
option_levees = Length
    .value = { $value } tricks at most

ask = Either of you may turn the cards: the result will be the same.
button_1 = One trick
button_10 = Ten tricks
button_fin = To the end

dealt = Each player gets a pile of { $count } cards.
duel = { $first } against { $second }{ $tied ->
        [yes] , war!
       *[no] .
    }
taken = Trick { $number }: { $duels } { $who } takes { COUNT($count, "card") }.
untaken = Trick { $number }: { $duels } Neither has a card left to turn.
standing = Cards: { $who } { $first }, { $other } { $second }. { $count ->
        [0] No war yet.
        [one] 1 war fought.
       *[other] { $count } wars fought.
    }
takes_all = { $who } has taken every card, in { $count ->
        [one] one trick
       *[other] { $count } tricks
    }.
both_run_out = Both piles run out in the middle of a war: it is a draw.
limit_reached = All { COUNT($count, "trick") } have been played: { $even ->
        [yes] the piles are equal.
       *[no] the larger pile wins.
    }

levee_caption = Trick { $number }
levee_of_caption = Trick { $number }/{ $limit }
bataille_caption = War!
