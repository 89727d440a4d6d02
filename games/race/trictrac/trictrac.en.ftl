name = Trictrac
aliases = tric-trac, tric trac, grand trictrac, tricktrack
pitch = The game of the old French salons: not a race, for you score what each throw would let you do.
rules =
    **Goal.** Win { $trous } **holes**, of 12 points each. This is no race, and nothing is captured: a throw scores for what it *could* do, then you move your men to prepare the next. To begin with, take your corner, pair up your men on arrows 7 to 12, and avoid leaving one alone within your opponent's reach.

    **The board.** The sides travel in opposite directions, and each counts the 24 arrows from its own starting pile, the 1. Arrows 1 to 6 are your **small jan**, 7 to 12 your **big jan**, and 19 to 24 your **return jan**. The 12 is your **corner**, and the 13 your opponent's.

    **Moving.** Each die moves one man, and a double counts only twice. The same man may take both dice, landing in between. A single enemy man closes an arrow.
    - Your corner is taken and left by two men at once. You never stay in your opponent's.
    - If both corners are empty and the dice would take two men to 13, you may put them on 12, **by power**, unless those dice can take two there directly.
    - You may not stop in a jan that your opponent can still fill: the picture marks it "no stopping".
    - Play both dice if you can, or else the higher. A jan is **full** with two men on each of its arrows: if you can fill it or keep it full, you must.
    - Once all your men are on 19 to 24, a die that takes one to 25 bears it off. A die that is too high only bears off the rearmost, and you must waste as few as you can.

    **You score** (in brackets, with a double):
    - **Hitting a man** alone on its arrow, which either die or their sum would reach: for each way of reaching it, 2 (4) on 7 to 18, and 4 (6) elsewhere.
    - **Hitting the corner**: theirs is empty, you hold yours, and two other men would reach it: 4 (6).
    - **Filling** a jan: 4 (6) for each way of bringing in the last man. **Keeping** it full: 4 (6) a throw.
    - **Six tables**: on your third throw, you could have a man on each arrow from 2 to 7: 4.
    - **Two tables**: the only two men you have moved would each reach a corner: 4 (6).
    - **Mézéas**: the only two men you have moved hold your corner, and you throw a 1: 4 (6).
    - **Bearing off your last man**: 4 (6). All the men then go back to the start, and you throw again.

    **Your opponent scores**, once you have moved:
    - **A false hit**: only the sum of the dice reaches their man, and both places to land on the way hold two or more of their men. The points go to them.
    - **Counter-jan**: two tables or mézéas while they hold their corner: 4 (6).
    - **Helplessness**: 2 for each die that you cannot play.

    **Holes.** At 12 points you take a hole, and your opponent's points are wiped.{ $bredouille ->
        [oui] {" "}The hole counts double if they scored nothing while you made those 12 points: that is **bredouille** (⚑).
       *[non] {""}
    } When your own throw wins the hole, choose: **hold**, keeping the position and your spare points, or **go**: the men return to the start, the points to zero, and you throw again.

    { $ecoles ->
        [oui] **Schools.** At every throw, you count and declare your own points. If you are wrong, you score the lower of the two totals, your opponent scores the difference, and you may not go.
       *[non] {""}
    }
rules_picture = A man that is hit has a red ring, and shows what it earns the thrower: +2, or −2 for a false hit. The holes won are the gold pegs down the middle of the board.
how_to_type = Type the whole play, with each man's start and end: `1-6 1-7`, or `21-off`. After a hole: `hold` or `go`.{ $ecoles ->
        [oui] {" "}First declare your points: `mark 4`.
       *[other] {""}
    }
score = { $score ->
        [one] { $score } hole
       *[other] { $score } holes
    }

option_trous = Length of the game
    .value = { $value } holes
option_bredouille = Bredouille
    .value = { $value ->
        [oui] 12 points in a row win two holes
       *[non] holes are always single
    }
option_ecoles = Schools
    .value = { $value ->
        [oui] players count their points and pay for mistakes
       *[non] the table counts the points
    }

quarter = { $quarter ->
        [petit] small jan
        [grand] big jan
       *[retour] return jan
    }

## Controls

ask_declare = You threw **{ $dice }**. How many points does it earn you?
more_button = More…
total_field = Your points (an even number)
ask_hold = **Hold**: keep the position{ $points ->
        [0] {""}
       *[other] {" "}and your { COUNT($points, "point") }
    }, then play { $dice }{ $owed ->
        [0] {""}
       *[other] , which gives { $other } { COUNT($owed, "point") }
    }. **Go**: the men return to the start, the points to zero, and you throw again.
tenir_button = Hold
partir_button = Go

## Narration

opens = One die each: { $who } wins, { $high } to { $low }, and starts with those two dice.
jan_vrai = With { $dice }, { $who } **hits** the lone man on { $target }{ $ways ->
        [one] {""}
       *[other] {" "}in { $ways } ways
    }, from { $origins }: **+{ $points }**.
jan_faux = { $who } makes a **false hit** on { $target }: from { $origins }, both paths are shut. **+{ $points }** for { $other }.
jan_coin = With { $dice }, { $who } **hits { $other }'s empty corner**, which two men would reach from { $origins }: **+{ $points }**.
jan_deux_tables = With { $dice }, { $who } makes the **jan of two tables**: the only two men moved would each reach a corner. **+{ $points }**.
jan_contre_deux_tables = **Counter-jan of two tables**: { $who }'s two men aimed at both corners, but { $other } holds one. **+{ $points }** for { $other }.
jan_mezeas = With { $dice }, { $who } makes the **jan of mézéas**: a 1, while the only two men moved hold the corner. **+{ $points }**.
jan_contre_mezeas = **Counter-jan of mézéas**: { $who }'s 1 aimed at the facing corner, but { $other } holds it. **+{ $points }** for { $other }.
jan_six_tables = With { $dice }, { $who } makes the **jan of six tables**: in three throws, a man for each arrow from 2 to 7. **+{ $points }**.
jan_remplit = With { $dice }, { $who } **fills** the { quarter }{ $ways ->
        [one] {""}
       *[other] {" "}in { $ways } ways
    }, covering arrow { $target } from { $origins }: **+{ $points }**.
jan_remplit_deux = With { $dice }, { $who } **fills** the { quarter } with the two men that it lacked: **+{ $points }**.
jan_conserve = With { $dice }, { $who } **keeps** the { quarter } full: **+{ $points }**.
jan_sortie = With { $dice }, { $who } **bears off the last man**: **+{ $points }**.
jan_impuissance = **Helplessness**: { $who } leaves { $points ->
        [2] one die
       *[other] both dice
    } unplayed. **+{ $points }** for { $other }.
declares = { $who } throws { $dice } and declares { $declared }, which is right.
miscounts = **School!** { $who } declares { $declared } for a { $dice } worth { $true }, and scores { $marked }.
ecole = { $who } pays for the school: **+{ $points }** for { $other }.
takes_trous = { $who } reaches { COUNT($points, "point") } and takes **{ $won ->
        [one] a hole
       *[other] { $won } holes
    }**{ $doubled ->
        [yes] {" "}thanks to bredouille
       *[no] {""}
    } ({ $trous } in all).
holds = { $who } holds.
goes = { $who } goes: the men return to the start, and the points to zero.
releve = The men return to the start. Both sides keep their points, and { $who } throws again.
wins = { $who } reaches { $goal } holes!
too_long = Nobody won in { $throws } throws: holes decide, then points.

## Refusals

enemy_coin = Arrow 13 is your opponent's corner: you may never stay there.
coin_in_pairs = A man never stays alone in your corner, arrow 12: it is taken and left by two at once.
forbidden_petit_jan = Your opponent can still fill their small jan, so you may not stop on 19 to 24.
forbidden_grand_jan = Your opponent can still fill their big jan, so you may not stop on 13 to 18.
par_effet_first = These dice take two men straight to your corner, so you may not take it by power.
fewest_excess = That play wastes a die that is too high, and another play avoids it.
must_finish = You can bear off your last man, so you must.
must_fill = You can end this play with a full jan, so you must.
hold_or_go = You have just taken a hole: first choose `hold` or `go`.
no_choice_now = You only choose to hold or go after a hole won by your own throw, with no school. Move your men.
declare_first = First declare your points: an even number from 0 to { $most }, such as `mark 4`.

## Text form and picture

forbidden_line = { $who } may not stop on { $first } to { $last } yet.
plein_line = This play must leave the { quarter } full.
owed_line = Once this play is made, { $other } will score { COUNT($points, "point") }, for { $why }.
owed_for = { $kind ->
        [faux] { $count ->
            [one] a false hit
           *[other] { $count } false hits
        }
        [impuissance] what cannot be played
        [ecole] a school
       *[other] a counter-jan
    }
goal_line = It takes { $goal } holes to win.
marks_line = { $who }: { $trous ->
        [one] { $trous } hole
       *[other] { $trous } holes
    }, { $points }{ $bredouille ->
        [yes] , in bredouille.
       *[no] .
    }
plate = { $points } · { $trous }/{ $goal } holes
petit_jan = small jan →
grand_jan = big jan
retour = ← return jan
their_grand_jan = their big jan
forbidden = no stopping
coin = corner

## Advice

throws_in_36 = { $count ->
        [0] no throw
       *[other] { COUNT($count, "throw") } in 36
    }
scoring = { $points } for { $kind ->
        [vrai] a hit
        [coin] hitting the corner
        [deux_tables] two tables
        [mezeas] mézéas
        [six_tables] six tables
        [conserve] keeping a jan full
        [sortie] bearing off the last man
       *[remplit] filling a jan
    }
why_count = { $points ->
        [0] This throw hits nothing and makes no jan for you: declare 0.
       *[other] This throw earns you { $parts }.
    }
why_takes_coin = { $play } takes your corner: it can no longer be hit, and your big jan cannot be full without it.
why_no_coin = { $play } leaves your corner empty.
why_spoils_jan = After { $play }, too few men are left behind ever to fill your big jan.
why_pairs = { $play } pairs your men on { $fleches }: that makes { $count } of the six arrows that fill your big jan.
why_few_pairs = After { $play }, { $count ->
        [0] no arrow of your big jan has a pair.
       *[other] you have a pair on only { $count } of your big jan's six arrows.
    }
why_safe = After { $play }, { $count ->
        [0] no throw of your opponent's can score by hitting one of your men.
       *[other] your opponent hits a lone man of yours with only { throws_in_36 }.
    }
why_exposed = After { $play }, your opponent hits a lone man of yours with { throws_in_36 }.
why_plein = After { $play }, as the board stands, { throws_in_36 } would { $full ->
        [yes] keep your jan full
       *[no] fill a jan
    } next turn, for 4 points or more.
why_far_from_plein = After { $play }, { $count ->
        [0] no throw
       *[other] only { throws_in_36 }
    } would { $full ->
        [yes] keep your jan full
       *[no] fill a jan
    } next turn.
why_aims = After { $play }, { throws_in_36 } would score you a hit next turn, unless your opponent covers up.
why_builders = { $play } draws on your starting pile: with men on { $count } of the arrows from 2 to 11, more throws will make a pair.
why_dead = After { $play }, you have { $count ->
        [one] a spare man
       *[other] { $count } spare men
    } too far forward to help fill arrows 7 to 11.
why_hold_plein = Hold: this throw leaves your { quarter } full, and each throw that keeps it so earns 4 points or more.
why_hold_ahead = Hold: your big jan is further on, with a pair on { $own } of its arrows against your opponent's { $other }.
why_hold_points = Hold: going would wipe out the { $points } points that you have towards the next hole.
why_hold_coin = Hold: you have your corner, and your opponent's is still empty, there to be hit.
why_go_level = Go: you have no points to lose and no more pairs in your big jan than your opponent, and you will throw first.
why_go_owing = Go: playing this throw would give your opponent { $points } points.
why_go_spent = Go: you can no longer fill your big jan, and your opponent still can.
why_go_behind = Go: your opponent's big jan is further on, with a pair on { $other } of its arrows against your { $own }.
