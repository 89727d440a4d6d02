name = Knucklebones
aliases = jacks, fivestones, five stones, osselets
pitch = Five knucklebones in the air: a wide catch, or all or nothing? You choose the risk, and the odds are on show.
rules =
    **Aim.** Score the most points in { $rounds ->
        [one] a single round
       *[other] { $rounds } rounds
    }. There are five bones, and the red one is the **jack**.

    Here chance stands in for dexterity, and you always know your odds.
rules_at_once = Everyone plays at once, at their own pace.
rules_simple =
    **A turn.** Toss the five bones and catch them { $palm ->
        [yes] in the palm
       *[no] on the back
    } of your hand. Each one caught is worth 1 point, and the jack 2. Toss those you still have, and so on, { $most ->
        [100] for as long as any are left
       *[other] for { $most } tosses at most
    }. Points once scored are safe.

    **Before each toss, choose a catch:**
    - **Wide**: each bone has a { $large }% chance of being caught. It is the steadiest.
    - **Tight**: all together or none, at { $serre }%. The way to make up a lot of ground.
    - **Jack**: { $pere }% for the jack, { $rest }% for each of the others.
    A lone bone is tossed in the way that gives it its best odds.
rules_ramassage =
    **Pick-ups.** Four bones are scattered on the table, some near and some far. You toss the jack and, before you catch it, try to pick up from 1 to 4 of them, the easiest first.

    Your odds start at 100%, and each takes from 10 to 35 off them, down to 5% at worst. Success scores 1 point a bone, and failure nothing. A turn is a single toss.
rules_retournette =
    **Turn-overs.** Four bones are scattered on the table. You toss the jack and, before you catch it, try to set from 1 to 4 of them { goal }, the easiest first.

    Your odds start at 100%, and each takes { $cost } off them, or only 5 if it already lies that way, down to 5% at worst. Success scores 1 point a bone, and failure nothing. A turn is a single toss.
how_to_type = { $variante ->
        [simple] Type a catch: `wide`, `tight` or `jack`.
       *[other] Type a number, from `1` to `4`.
    }
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_variante = Variant
    .value = { $value ->
        [retournette] turn-overs
        [ramassage] pick-ups
       *[simple] the plain game
    }
option_tours = Rounds
    .value = { $value }
option_main = Catching (plain game)
    .value = { $value ->
        [creux] in the palm, which is easier
       *[dos] on the back of the hand
    }
option_lancers = Tosses a turn (plain game)
    .value = { $value ->
        [libre] for as long as a bone is left
       *[other] { $value } at most
    }
option_face = Face asked for (turn-overs)
    .value = { $value ->
        [plat] the flat
        [cote] the side
       *[dos] the back
    }

goal = { $goal ->
        [plat] on their flat
        [cote] on their side
       *[dos] on their back
    }
osselets = { $count ->
        [one] 1 bone
       *[other] { $count } bones
    }
held = { $pere ->
        [yes] { $others ->
            [0] the jack
            [one] the jack and 1 bone
           *[other] the jack and { $others } bones
        }
       *[no] { $others ->
            [one] { $others } bone
           *[other] { $others } bones
        }
    }
all_five = all five
gesture_large = Wide
gesture_serre = Tight
gesture_pere = Jack

## Controls

ask_simple = You are tossing { $held }: choose your catch.
ask_ramassage = How many bones will you try to pick up? Each is worth 1 point, but it is all or nothing.
ask_retournette = How many bones will you try to set { goal }? Each is worth 1 point, but it is all or nothing.
button_large = Wide · { $chance }%{ $n ->
        [1] {""}
       *[other] {" "}each
    }
button_serre = Tight · { $chance }%, all or none
button_pere = Jack · { $chance }%{ $n ->
        [1] {""}
       *[other] , the others { $rest }%
    }
count_button = { osselets } · { $chance }%

## Narration

tosses = { $gesture ->
        [large] tosses wide
        [serre] tosses tight
        [pere] goes for the jack
       *[lone] tosses the last bone
    }
catches = { $who } { tosses } and { $gesture ->
        [lone] catches it
       *[other] catches { $caught }
    }: +{ $points }.
drops = { $who } { tosses }… { $gesture ->
        [lone] and drops it.
       *[other] and drops the lot!
    }
turn_ends = { $held ->
        [0] The turn ends
       *[other] That was the turn's last toss
    }: { $gain ->
        [0] no points
        [one] 1 point
       *[other] { $gain } points
    } for { $who } (total: { $total }).
ramassage_made = { $who } picks up { osselets }, at odds of { $chance }%: +{ $count }.
ramassage_missed = { $who } goes for { osselets }, at odds of { $chance }%… and drops the jack.
retournette_made = { $who } turns { osselets }, at odds of { $chance }%: +{ $count }.
retournette_missed = { ramassage_missed }
ends = { $rounds ->
        [one] The round is over.
       *[other] All { $rounds } rounds are played.
    }

## Refusals

from_one_to_four = In this variant you choose a number of bones, from 1 to 4.
choose_a_gesture = In the plain game you choose a catch: `wide`, `tight` or `jack`.
lone_osselet = A lone bone has only one catch: { $gesture }.
pere_has_fallen = The jack has fallen, which leaves `wide` and `tight`.

## Text form and picture

scores_line = Round { $round } of { $rounds }. Points: { $scores }.
held_line = { $toss }, with { $held }.
lying_line = The bones on the table take { $costs } off your odds of 100%.
odds_line = { $move } ({ $mean }; a { $risk }% risk of scoring nothing).
toss_number = Toss { $number }{ $most ->
        [100] {""}
       *[other] /{ $most }
    }
mean = average +{ $whole }.{ $tenths }
round = Round { $round }/{ $rounds }
gain = This turn: +{ $gain }
card_large = each
card_serre = all or none
card_pere = the others: { $rest }%
card_lone = a lone bone
card_risk = drop all: { $risk }%
whole_turn = turn over
fallen = { $count ->
        [0] Nothing dropped!
       *[other] Dropped
    }
turned = Turned
face_dos = back
face_plat = flat
face_cote = side

## Advice

standing = { $sign ->
        [0] You trail by { $gap }
        [1] You are level with your best rival
       *[other] You lead by { $gap }
    }
why_most = { $move } scores most on average: about { $points } from here to the end of your turn.
why_bold = { $standing }, and a big turn is worth the risk: { $simple ->
        [yes] { $move } keeps every bone { $high }% of the time, against { $low }% for { $other }.
       *[no] { $move } comes off only { $high }% of the time, but pays more than { $other }.
    }
why_careful = { $standing }, and sure points count most now: { $move } scores { $high }% of the time, against { $low }% for { $other }.
