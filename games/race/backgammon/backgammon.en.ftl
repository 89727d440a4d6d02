name = Backgammon
aliases = tavla, back gammon
pitch = Bring your fifteen men home and bear them off first. Mind your lone men: once hit, they start all over again.
rules =
    **Goal.** Bring your 15 men to your **home board**, points 1 to 6, then bear them all off. Each side goes from its 24 to its 1, and the two cross: your 1 is your opponent's 24.

    **A turn.** To start, each throws one die, and the higher plays both. After that, throw two dice. Each moves one man forward; the same man may take both, if it can land in between.
    - A double is played four times.
    - **Two men close a point** to the other side.
    - **A lone man is hit** if the other side lands on it, even in passing. It goes to the **bar**, and must enter before any other moves: a 1 puts it on 24, a 6 on 19.
    - Play as many dice as you can. If it has to be one or the other, play the higher.

    **Bearing off.** Once all your men are on 1 to 6, a die bears one off the point with its number. A die that is too high bears off your rearmost man. You may also move without bearing off.

    **Scoring.** A game scores 1; 2, a **gammon**, if the loser has borne off no man; 3, a **backgammon**, if the loser also has one on the bar or in the winner's home board. { $points ->
        [1] You play a single game, { $videau ->
            [oui] so the cube is not used.
           *[non] without the cube.
        }
       *[other] The match is to { $points } points{ $videau ->
            [non] , without the cube.
           *[oui] .{"\u000A\u000A"}**The cube.** Before you throw, you may offer to **double** the stake. Your opponent drops, and loses the present stake; or takes, and alone may redouble. The game's score is multiplied by the cube. **Crawford rule**: the first time that a player comes within one point of the match, the next game has no cube. No beavers, Jacoby rule or automatic doubles. Here, you cannot double if the stake would already win you the match.
        }
    }
rules_table =
    **Playing.** The button `13→8 (5)` moves a man from point 13 to 8 with the 5; ✱ marks a hit. You can undo anything until you **Confirm**. A forced play is made for you. **Pips** are the distance left to travel. Here, after 1,000 throws, the side with fewer wins a plain game; if they are level, it is replayed.
how_to_type = Type the whole play, with each man's start and end: `24-18 13-11`, `bar-22`, `6-off`, or `24/18* 13/11`.{ $points ->
        [1] {""}
       *[other] { $videau ->
            [oui] {" "}For the cube: `double`, `take`, `drop`.
           *[non] {""}
        }
    }
score = { COUNT($score, "point") }

option_points = Match length
    .value = { $value ->
        [1] a single game
       *[other] { $value } points
    }
option_videau = Doubling cube, in a match
    .value = { $value ->
        [oui] the stake may be doubled
       *[non] no doubling
    }

## Narration

opens = { $who } starts, with { $high } against { $low }.
new_game = **Game { $game }{ $crawford ->
        [yes] , without the cube, by the Crawford rule.
       *[no] .
    }**
hits = { $count ->
        [one] One of { $other }'s men is hit, and goes
       *[other] { $count } of { $other }'s men are hit, and go
    } to the bar.
scores = { $who } { $times ->
        [1] scores
        [2] wins a **gammon** and scores
       *[3] wins a **backgammon** and scores
    } { COUNT($won, "point") }{ $goal ->
        [1] .
       *[other] : { $own } to { $other }.
    }
too_long = Nobody finished in { $throws } throws. The distance left decides: { COUNT($least, "pip") } against { $most }.
wins = { $who } wins the { $goal ->
        [1] game
       *[other] match to { $goal } points
    }!
shortened = The match stops with this game: the points decide.

## Refusals

no_dame = You have no man to move on { $bar ->
        [yes] the bar
       *[no] point { $fleche }
    }.
forward_only = A man only moves forward, from 24 towards 1.
closed = Point { $fleche } is closed: your opponent has at least two men there.
not_all_home = You can only bear off once all your men are on points 1 to 6.
bar_first = While you have a man on the bar, it must enter before you play anything else.
name_the_stop = That man hits by either route. Say where it lands: `{ $moves }`.
no_cube = This table plays without the cube, which is only for matches of several points.
crawford_forbids = This is the Crawford game: nobody doubles.
nothing_to_gain = The stake would already win you the match, so you have nothing to double.
double_first = The dice are thrown: you can only double before that.

## Text form and picture

numbering = Points are numbered for { $who }, who goes from 24 to 1.
seat_line = { $who }: { COUNT($pips, "pip") } to go{ $goal ->
        [1] .
       *[other] , { COUNT($points, "point") } of { $goal }.
    }
crawford_line = Crawford game: nobody doubles.
plate = { COUNT($pips, "pip") }{ $goal ->
        [1] {""}
       *[other] {" "}· { $points }/{ $goal } points
    }
home = home →
their_home = their home

## Advice

to_win_match = of winning the match
men = { $count ->
        [one] one man
       *[other] { $count } men
    }
why_hits = { $play } sends { men } to the bar: your opponent loses { COUNT($pips, "pip") }, and must enter first.
why_no_hit = { $play } does not hit, though you could.
why_closes = { $play } makes { $count ->
        [one] point
       *[other] points
    } { $fleches }, in your opponent's way.
why_anchor = { $play } makes an anchor on { $fleche }: your men are safe there, and you can always enter on it.
why_opens = { $play } gives up point { $fleche }, which you had closed to your opponent.
why_prime = { $play } builds a prime of { $count } points in a row, from { $first } to { $last }.
why_safe = After { $play }, { $count ->
        [0] no throw
       *[other] only { COUNT($count, "throw") } in 36
    } can hit you.
why_shots = { $play } leaves your opponent { COUNT($count, "throw") } in 36 to hit you.
why_runs = { $play } breaks contact while you lead the race, { $own } pips to { $other }.
why_runs_behind = { $play } breaks contact while you trail, { $own } pips to { $other }: you can never hit again.
why_escapes = { $play } gets { men } out of your opponent's home board{ $left ->
        [0] , where you have none left.
       *[other] {" "}before it closes.
    }
why_builders = { $play } brings { men } to points 11 to 7, within reach of the points to make in your home board.
why_splits = { $play } splits your back men: they aim at more points, to hit or to make an anchor.
why_crosses = { $play } makes { COUNT($count, "crossover") } from one quarter of the board to the next: that is how to get home without wasting dice.
why_double = You win this game about { $win } times in 100: { $cashes ->
        [yes] double, and your opponent should drop.
       *[no] at this score that is enough to double, though your opponent can take.
    }
why_free_double = Losing this game already costs you the match, so doubling risks nothing more.
why_wait = You win this game about { $win } times in 100: at this score, it is not the time to double.
why_too_good = Too good to double: your opponent would drop, while you win a gammon about { $gammon } times in 100.
why_take = You still win this game about { $win } times in 100: at this score, playing on beats giving up the stake.
why_drop = You win this game about { $win } times in 100{ $gammon ->
        [0] {""}
       *[other] , and are gammoned in { $gammon }
    }: at this score, it is better to give up the stake than to double it.
