cash_out = Chacun repart avec ses jetons.
stack = { $amount } pour { $who }
