option_manches = Length
    .value = { COUNT($value, "round") }
pass = Pass
passes = { $who } passes.
manche = Round { $number }/{ $of }
opening = { $of ->
        [1] {""}
       *[other] **Round { $number }/{ $of }.**{" "}
    }
totals = { $at } · { $penalties ->
        [yes] penalties
       *[no] points
    }: { $totals }
over = { $count ->
        [one] The round is
       *[other] All { $count } rounds are
    } over: the { $penalties ->
        [yes] lowest
       *[no] highest
    } total wins.
last_column = Round
total_column = Total
