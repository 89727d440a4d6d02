name = Tiddlywinks
aliases = tiddly winks, winks, flea game, puce
pitch = Flick your winks into the bowl. Hard to get there in one, or soft to creep closer? The odds are on show.
rules =
    **Aim.** Be the first to get { $jetons ->
        [one] your wink
       *[other] your { $jetons } winks
    } into the bowl. The number on a wink is its distance from the centre: 30 at the start.

    **A flick.** Choose a wink and a force, from 1 to 10. It jumps about three times the force, give or take as much as the force itself. Force 4 goes from 8 to 16, and most often 12.
    - **In the bowl**, within 2 of the centre: flick again.
    - **Short**: the wink stays where it lands, and your turn ends.
    - **Too far**: it goes back to 30, and your turn ends.

    **The choice.** The odds of every force are shown. The one that goes in most often is not always the best: a short flick keeps the ground gained, and from close up you hardly ever miss.

    **Ranking.** By fewest winks left, then by their total distance. The game stops after 30 rounds in any case.
how_to_type = Type the wink's distance and the force (`30 force 9`, `30 9`), or the force alone for your nearest wink.
score = { $score ->
        [0] no winks
        [one] 1 wink
       *[other] { $score } winks
    } in the bowl

option_jetons = Winks
    .value = { $value } each

## Controls

ask = Your wink is **{ $distance }** from the bowl. Choose a force (F): { $approach ->
        [yes] each button shows the chance of going in (%), or else about how far from the bowl it would land (→).
       *[no] each button shows the chance of going in.
    }
force_button = F{ $force } · { $inside }%
approach_button = F{ $force } → { $left }
too_hard_menu = Harder still: sure to go too far
other_button = Use the wink at { $distance }
odds = force { $force }: { $inside }% in, { $short }% short, { $far }% too far
label = Wink at { $distance }, { $odds }

## Narration

flicks = { $who } flicks from { $start } at force { $force }
inside = { flicks }: in the bowl!{ $remaining ->
        [0] {""}
       *[other] {" "}{ $remaining } to go.
    }
short = { flicks }: short, it stops at { $left }.
far = { flicks }: too far (a jump of { $jump }), back to 30.
all_in = { $who } has every wink in the bowl.
out_of_rounds = After { $rounds } rounds, players rank by winks left, then by their distance.

## Refusals

force_is_one_to_ten = The force goes from 1 to 10.
no_jeton_there = A wink is named by its distance from the bowl. Yours are at { $distances }.

## Text form and picture

seat_line = { $who }: { $inside } in the bowl{ $count ->
        [0] .
       *[other] , the rest at { $distances }.
    }
odds_line = Wink at { $distance }, { $odds }. No other force ever goes in.
card_title = Odds of going in from { $distance }
card_short = short
card_far = too far
card_force = Force { $force }
    .short = F{ $force }
cry_inside = Force { $force }: in!
cry_short = Force { $force }: short
cry_far = Force { $force }: too far!

## Advice

turn = turn
flick = force { $force } from { $distance }
why_likeliest = With { $move }, { $inside ->
        [100] you cannot miss
       *[other] you go in { $inside }% of the time, which no other force betters
    }, and going in earns another flick.
why_keeps_ground = With { $move }, a miss keeps the ground gained: it { $far ->
        [0] never goes too far
       *[other] goes too far only { $far }% of the time
    }, against { $its_far }% for force { $force }, the likeliest to go in.
why_too_hard = With { $move }, the wink goes too far { $far }% of the time, and so back to 30.
why_too_soft = With { $move }, the wink cannot reach the bowl, and stops about { $left } away.
