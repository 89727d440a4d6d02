ahead = { $by ->
        [level] level
        [slightly] a little ahead
       *[clearly] well ahead
    }
behind = { $by ->
        [slightly] a little behind
       *[clearly] well behind
    }

why_wins_now = { $move } wins on the spot.
why_wins = { $shown ->
        [yes] { $move } leads to a win: the robot expects { $line }.
       *[no] After { $move }, the robot sees a win against every defence that it tried.
    }
why_loses = { $shown ->
        [yes] { $move } loses: { $replies ->
            [1] your opponent wins by playing “{ $line }”.
           *[other] the robot expects { $line }.
        }
       *[no] After { $move }, the robot sees a win for your opponent.
    }
why_holds_out = The robot sees no way out against the best play: { $move } holds out longest.
why_draws = { $move } ends the game in a draw.
why_only_defence = { $move } is the one good move: by the robot's search, any other is a clear mistake.
why_standing = The robot has you { $high } after { $better }, and { $low } after { $worse }.

## Captures

why_takes = { $move } { $gives ->
        [yes] takes { $taken } and gives back { $given }
       *[no] wins { $taken }
    }{ $replies ->
        [0] .
       *[other] : the robot expects { $line }.
    }
why_gives = { $move } loses { $given }{ $takes ->
        [yes] {" "}for { $taken }
       *[no] {""}
    }: the robot expects { $line }.
why_trades = { $move } trades { $given } for { $taken } ({ $line }){ $ahead ->
        [yes] , and trades favour you since you are ahead.
       *[no] , at no loss.
    }
