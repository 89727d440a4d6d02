why_sheds = { $move } rids you of { $given }{ $takes ->
        [yes] , and you take only { $taken }
       *[no] {""}
    }: the robot expects { $line }.
why_is_fed = { $move } has you take { $taken }{ $gives ->
        [yes] {" "}and lose only { $given }
       *[no] {""}
    }{ $replies ->
        [0] .
       *[other] : the robot expects { $line }.
    }
why_offers = { $move } forces your opponent to capture.
why_out_of_reach = After { $move }, no reply can force you to capture.
why_freer = { $move } gives you { $count } moves to choose from instead of { $before }: with more choice, you are harder to force.
