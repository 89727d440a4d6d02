stack = { $amount } pour { $who }
cash_out = Chacun repart avec ses jetons : { $stacks }.
