stack = { $amount } for { $who }
cash_out = Everyone leaves with their jetons: { $stacks }.
