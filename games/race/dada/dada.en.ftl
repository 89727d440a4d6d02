name = Little Horses
aliases = ludo, dada, petits chevaux, horses
pitch = A 6 to leave the stable, one lap without being sent home, then up the stairs one step at a time.
rules =
    **Aim.** Bring { $chevaux ->
        [1] your horse
       *[other] { $arrivee ->
            [tous] your { $chevaux } horses
           *[premier] one of your { $chevaux } horses
        }
    } to the centre: once round the track, following the numbers, then up the stairs of your colour.

    **A turn.** Throw the die. If only one move is possible, it is played for you.
    - It takes **a 6** to bring a horse out of the stable. That horse plays the next throw, if it can.
    - Otherwise one horse moves on by as many squares as the die shows.
    - Every 6 earns another throw.

    **Meetings.** You may not overtake any horse, nor land on one of your own. Landing exactly on an opponent's horse sends it back to its stable: no square of the track is safe.

    **The stairs.** { $escalier ->
        [libre] The steps count like any other squares, but the centre takes an exact throw.
       *[classique] You must land exactly at their foot, the square of your colour with an arrow; too high a throw cannot be played. Then a 1 climbs to step 1, a 2 to step 2, and so on up to 6; one more 6 reaches the centre.
    } A step holds one horse.

    **The end.** As soon as someone has won, the others rank by how far their horses have come.
how_to_type = Type the move's letter (`A`), the horse's square (`12`, or `step 3`) or `enter`.
score = { $score ->
        [one] { $score } square covered
       *[other] { $score } squares covered
    }

option_chevaux = Horses in a stable
    .value = { $value ->
        [one] 1 horse: the die decides everything
       *[other] { $value } horses
    }
option_arrivee = To win
    .value = { $value ->
        [tous] bring all your horses to the centre
       *[premier] bring one horse to the centre
    }
option_escalier = Stairs
    .value = { $value ->
        [libre] free, climb by the number thrown
       *[classique] classic, one step at a time
    }

ecurie = stable
square = square { $number }
step = step { $number }
centre = centre

## Controls

ask_throw = { $again ->
        [yes] A 6 earns another throw: throw the die.
       *[no] Throw the die.
    }
ask = The die shows { $die }: which horse do you move?
button = { $letter } · { $enters ->
        [yes] Bring a horse out
       *[no] { $origin } → { $target }
    }{ $captures ->
        [yes] {" "}💥 capture
       *[no] {""}
    }
pass_button = No move: pass

## Narration

throws = { $who } throws the die: { $die }.
passes = { $who } throws { $die }: { $why }.
hindrance = { $rule ->
        [six_to_enter] it takes a 6 to come out
        [step_by_step] it takes a { $needs } to climb
        [exact_foot] too much, the stairs are { COUNT($needs, "square") } away
        [exact_centre] too much, the centre is { COUNT($needs, "square") } away
        [own_horse] one of their own horses is on that square
       *[no_overtaking] a horse is in the way
    }
enters = { $who } { $announced ->
        [yes] brings
       *[no] throws 6 and brings
    } a horse out{ $captures ->
        [yes] , sending { $victim }'s back to its stable!
       *[no] .
    }
advances = { $who } { $announced ->
        [yes] plays the
       *[no] throws
    } { $die }: { $origin } → { $target }{ $captures ->
        [yes] , sending { $victim }'s horse back to its stable!
       *[no] .
    }
wins = { $who } brings { $all ->
        [yes] the last horse
       *[no] a horse
    } to the centre! The distance covered only ranks the others.
too_long = Nobody has won in { $throws } throws: the distance covered decides.

## Refusals

must_move = You cannot pass while a horse can move.
empty_ecurie = Your stable is empty.
no_horse_there = You have no horse there.
six_to_enter = It takes a 6 to bring a horse out, and the die shows { $die }.
no_overtaking = A horse is in the way, and there is no overtaking.
own_horse = One of your own horses is already on that square.
exact_foot = You must land exactly at the foot of the stairs: a { $die } is too much for that horse.
exact_centre = You must land exactly on the centre: a { $die } is too much for that horse.
step_by_step = That horse needs a { $needs } to climb, and the die shows { $die }.
moves_by_the_die = A { $die } takes that horse somewhere else: { $target }.
entered_horse_first = The horse that has just come out must play this throw.

## Text form

horses_line = { $who } ({ $colour ->
        [rouge] red
        [bleu] blue
        [vert] green
       *[jaune] yellow
    }, enters on { $entry }, stairs at { $foot }): { $horses }.
die_line = { $who } has thrown { $die }. Possible moves: { $moves }.

## Advice

moving = { $enters ->
        [yes] bringing a horse out
       *[no] moving from { $origin }
    }
why_captures = By { $move }, you send a rival's horse back to its stable, which costs it { COUNT($squares, "square") }.
why_arrives = By { $move }, you reach the centre{ $wins ->
        [yes] , and win.
       *[no] , which leaves one horse fewer to bring there.
    }
why_climbs = By { $move }, you reach { $target }, where no horse can be caught.
why_foot = By { $move }, you land exactly at the foot of your stairs, which only this number does.
why_escapes = By { $move }, you take that horse out of reach: where it stands, a single throw could send it home.
why_enters = Only a 6 brings a horse out: use this one, and you have one more horse in the race.
why_keeps_clear = By { $move }, you land where no single throw can catch you, unlike another of your moves.
why_chases = By { $move }, you land close behind a rival's horse, which your next throw could catch.
why_leader = One horse at the centre is enough to win, and by { $move } you push on with your foremost.
why_into_reach = By { $move }, you land where a single throw can send that horse home.
why_left_in_reach = By { $move }, you leave your horse on { $place }, where a single throw can send it home.
