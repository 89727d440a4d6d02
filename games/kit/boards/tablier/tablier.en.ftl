rules_race =
    **Goal.** Take your { $dames } men round the board, { $fin ->
        [rentree] and gather them all on arrows 19 to 24 before your opponent does.
       *[sortie] then bear them all off before your opponent does.
    } Both sides travel the same way. Each counts the arrows from its own starting pile, the 1, so your opponent starts on your 13.

    **A turn.** Throw two dice. Each moves one man forward; the same man may take both, if it can land in between.
    - { $doublets ->
        [premier] A double is played four times on your first turn, and only twice after that.
       *[toujours] A double is played four times.
    }
    - **A single man closes an arrow** to the other side, and nothing is ever captured. Spread yours out in their path: six arrows in a row make a wall.
    - Play as many dice as you can. If it has to be one or the other, play the higher.

    **The postilion.** Your first man, marked P, sets out alone. The others wait until it has reached or passed arrow { $postillon }.{ $fin ->
        [rentree] {""}
       *[sortie] {"\u000A\u000A"}**Bearing off.** Once all your men are on arrows 19 to 24, a die that takes one exactly to 25 bears it off. A die that is too high only bears off your rearmost man.
    }

rules_buttons = **Playing.** The button `12→17 (5)` moves a man from arrow 12 to 17 with the 5. You can undo anything until you **Confirm**. A forced play is made for you.
rules_picture = **In the picture**, the last play is gold and the one you are making is blue: a dotted line leads to each man moved, which is ringed. A pile of more than four men shows its count.

option_dames = Men per player
    .value = { $value } men
option_doublets = Doubles
    .value = { $value ->
        [premier] played four times on the first turn only
       *[toujours] always played four times
    }
option_postillon = Postilion
    .value = frees the other men from arrow { $value } on
option_fin = To win
    .value = { $value ->
        [rentree] gather your men on arrows 19 to 24
       *[sortie] bear off all your men
    }

## Controls

ask_first = To play: **{ $left }**. Which man do you move?
ask_forced = Played for you, as there was no choice: { $play }. Left to play: **{ $left }**.
ask_next = So far: { $play }. Left to play: **{ $left }**.
ask_validate = Your play: **{ $play }**. Confirm it?
off = { $origin }→off
enter = bar→{ $target }
hop = { $hop } ({ $die })
hop_by_puissance = { $hop } ({ $die }, by power)
undo = ↩ { $hop }
validate = ✓ Confirm
pass = Pass

## Narration

plays = { $who } plays { $told ->
        [yes] { $play }
       *[no] { $dice }: { $play }
    }{ $lost ->
        [0] .
        [one] {" "}(one die unplayable).
       *[other] {" "}({ $lost } dice unplayable).
    }
cannot_play = { $who } { $told ->
        [yes] cannot
       *[no] throws { $dice } and cannot
    } move.
wins = { $who } { $fin ->
        [rentree] brings the last man home!
       *[sortie] bears off the last man!
    }
too_long = Nobody finished in { $throws } throws. The distance left decides: { $least } pips against { $most }.

## Refusals

no_dame = You have no man to move on arrow { $fleche }.
forward_only = A man only moves forward, to the higher numbers.
closed = Arrow { $fleche } is closed: your opponent holds it.
not_all_home = You can only bear off once all your men are on arrows 19 to 24.
not_the_dice = That play does not match the dice: you have { $numbers } to play.
no_pause = A man that takes several dice must land after each, and your opponent blocks the way.
rearmost_first = A die that is too high can only bear off your rearmost man.
play_all = { $count ->
        [one] You can play one die, so you may not pass.
       *[other] You can play { $count } dice, so you must, all in one move.
    }
higher_number = Only one of the two dice can be played, so it must be the higher, the { $die }.
postillon_first = Only the postilion may move until it has reached or passed arrow { $post }.
ends_at_once = The game stops as soon as your last man is home: nothing is played after that.

## Text form and picture

numbering = Arrows are counted from { $who }'s starting pile.
side_line = { $who }: { $stacks }.
stack = { $count } on { $fleche }
on_bar = { $count } on the bar
borne_off = { $count } off
dice_line = { $who }'s dice: { $dice }.
postillon_line = { $who }'s postilion must reach or pass arrow { $post } to free the other men.
to_go = { $count ->
        [0] finished
        [one] 1 pip to go
       *[other] { $count } pips to go
    }
start = start →
home = ← home
their_start = ← their start
their_home = their home →

## Advice

pip = pip
men = { $count ->
        [0] no man
        [one] one man
       *[other] { $count } men
    }
why_bears_off = { $play } bears off { $left ->
        [0] all that you have left.
       *[other] { men }, where another play would bear off fewer.
    }
why_bears_off_fewer = { $play } bears off { $count ->
        [0] no man.
       *[other] only { men }.
    }
why_comes_home = { $play } brings { men } home, { $left ->
        [0] where they now all are.
       *[other] which leaves { $left } to bring.
    }
why_stays_out = { $play } leaves { $left } of your men short of home.
why_rear = { $play } moves { men } on from { $fleche }, your rearmost arrow: stragglers are what holds you up.
why_lags = { $play } leaves { men } behind on arrow { $fleche }.
why_wall = After { $play }, you close { $closed ->
        [6] all
       *[other] { $closed } of the
    } six arrows in front of your opponent's { $count ->
        [one] man
       *[other] { $count } men
    } on { $fleche }.
why_thin_wall = After { $play }, { $closed ->
        [0] all six arrows are open in front of each
       *[other] you close at most { $closed } of the six arrows in front of any
    } of your opponent's men.
why_escapes = { $play } gets away from arrow { $fleche }, where { $closed } of the six arrows ahead are closed to you.
why_shut_in = { $play } leaves { men } behind a wall: { $closed } of the six arrows ahead are closed{ $closed ->
        [6] .
       *[other] , or more.
    }
why_spreads = One man is enough to close an arrow: after { $play }, you hold { $count } on your opponent's road.
why_opens_road = After { $play }, you hold { $count ->
        [0] no arrow
       *[other] only { COUNT($count, "arrow") }
    } on your opponent's road.
why_no_gaps = { $play } spreads your men over { $count } of the last six arrows: a gap wastes dice in bearing off.
