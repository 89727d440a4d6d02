move = “{ $label }”
amount = { $tenths ->
        [0] { COUNT($whole, $noun) }
       *[other] { $whole }.{ $tenths } { $noun }s
    }
not_over = A game is reviewed once it is over.
point = point
jeton = jeton
to_win = of winning

## Reasons from the values alone

why_only = It is your only move.
why_luck = Chance alone decides here: one move is as good as another.
why_habit = No reckoning settles this one: it is what the best robot would play.
why_rule_of_thumb = No move was calculated here: this one comes first by the robot's rule of thumb.
why_equal = It is one of the best: { $other } comes out just as well.
why_close = It is a close call: { $other } comes out about as well.
why_best = Of the { $count } moves that the robot weighed, this one comes out best.
why_clearly_better = By the robot's reckoning, the better move left you in a clearly stronger position.
why_more = { $kind ->
        [exact] With the best play, { $better } is worth { $more }
        [estimate] By the robot's estimate, { $better } is worth about { $more }
       *[mean] On average, { $better } is worth about { $more }
    } more than { $worse }.
why_likelier = Your chance { $aim }: about { $high }% for { $better }, against { $low }% for { $worse }.

## Luck

luck_very_bad = Luck was very unkind to you: at least nine games in ten are luckier.
luck_bad = Luck was rather against you.
luck_even = Your luck was ordinary.
luck_good = Luck was rather on your side.
luck_very_good = Luck was very kind to you: at least nine games in ten are less lucky.
