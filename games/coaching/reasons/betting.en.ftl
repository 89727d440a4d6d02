jetons = { $round ->
        [yes] { COUNT($whole, "jeton") }
       *[no] { $whole }.{ $cents } jetons
    }
mean = { $side ->
        [gain] a gain of { $amount }
        [loss] a loss of { $amount }
       *[none] neither gain nor loss
    }
chance = { $stake } on { $spot } wins { $wins } in { $out_of }
others = , with { $stake } more elsewhere
chances = { $chances }{ $more }

why_bet = A bet of { $chances }, and pays { $pays } to 1: { $edge }, which on average makes { $cost }.{ $rank ->
        [same] {" "}Every other bet here comes to the same.
        [best] {" "}No other bet here does better.
       *[none] {""}
    } No system changes that.
why_slip = Your bet of { $chances }. On average that makes { $cost }, whatever came up before.
why_rides = From here, your bet of { $chances }, and rides by itself. { $more }
why_no_more = Nothing need be bet on this throw: on the bands, { $edge }.
why_throw = The bets are in, and the way you throw changes no odds.
why_broke = You have no jetons left here, and a rebuy would not make the odds any kinder.

tally = On { COUNT($staked, "jeton") } staked, the odds gave you { $mean } on average. You ended at { SIGNED($net) }: { $side ->
        [gain] luck was worth { $luck } to you
        [loss] bad luck cost you { $luck }
       *[none] exactly that
    }.
