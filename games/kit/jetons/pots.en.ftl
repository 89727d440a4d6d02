cash_out = Everyone leaves with their jetons.
stack = { $amount } for { $who }
