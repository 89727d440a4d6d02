name = One against all
aliases = un contre tous, one against twenty
pitch = Twenty white men want to be gobbled up by a single black one… who only longs to be captured.
rules =
    **Aim.** On the draughts board, twenty white men face a single black one, and both sides want to be captured. White scores a point for each man given away. The black man wants to be taken as soon as possible, which stops the round.

    **Moving.** The black man sets out from square { $depart }, and White starts. A white man goes one square diagonally forwards; the black man does the same, but may also go backwards. Nobody is crowned.

    **Capturing.** Jump over an enemy man next to yours if the square behind is empty, backwards as well as forwards, and go on for as long as you can. **Capturing is compulsory**, by the route that takes the most men. When only one move is allowed, it is played for you.

    **The end.** The round stops when the black man is taken, when no white man is left, or when the side to move is blocked. { $manches ->
        [1] White wins only by giving away all twenty men.
       *[other] The players then swap sides for a second round: whoever gave away more men wins.
    }
how_to_type = Type the starting and ending squares: `32-28`, or `21x32` for a capture.
score = { $score ->
        [one] { $score } man given away
       *[other] { $score } men given away
    }

option_manches = Rounds
    .value = { $value ->
        [1] one: White must give everything away
       *[other] two, swapping sides
    }
option_depart = The black man starts on
    .value = square { $value }

ask = { $side ->
        [0] Offer your men to the black one, without being forced to take it.
       *[1] Try to get captured, taking as few men as you can.
    }
opens = { $manche ->
        [1] { $white } has twenty white men to give away; { $black } has the black one.
       *[other] Second round, sides swapped: { $white } takes White, and { $black } the black man.
    }
manche_ends = { $cause ->
        [all] Not one white man is left!
        [taken] The black man is taken.
       *[blocked] Play is blocked.
    } { $who } { $count ->
        [0] gave no men away.
       *[other] gave away { $count } of the 20 men.
    }
all_or_nothing = { $left ->
        [0] { $who } managed to give everything away.
        [one] Every man had to go, and { $who } still has one.
       *[other] Every man had to go, and { $who } still has { $left }.
    }
both_played = Both rounds have been played.
first_status = { $manches ->
        [1] Single round
       *[other] Round 1 of 2
    }: { $who } has given away { $count } of the 20 men.
second_status = Round 2 of 2: { $who } has given away { $count } of the 20 men; the score to beat is { $rival }.
given = given: { $count }/20
first_manche = round 1: { $count }/20

## Reasons

why_ends = { $move } brings the round to an end, with { $count } of the 20 men given away{ $replies ->
        [0] .
       *[other] : the robot expects { $line }.
    }
why_ends_early = { $move } lets the round stop with only { $count } of the 20 men given away{ $replies ->
        [0] .
       *[other] : the robot expects { $line }.
    }
