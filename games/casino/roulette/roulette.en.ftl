name = Roulette
aliases = european roulette, casino
pitch = Red or black, a lucky number, a dozen: place your chips, and the ball does the rest. Anyone may sit down.
rules =
    **Aim.** Guess where the ball will stop, among 37 numbers: the green 0, and 1 to 36 in red or black. The fewer numbers a bet covers, the more it pays.{ $banque ->
        [tournante] {" "}A jeton on one number can win 35, so it needs a share of the bank at least that large (see below).
       *[maison] {""}
    }

    **The layout.** The buttons bet on red or black, even or odd; the two lists, on a number, on low (1 to 18) or high (19 to 36), on a dozen or on a column (C1 to C3). **Other stake…** opens all the rest: several numbers at once (`7, 14, 21`), neighbours on the layout (`17-20`, `16-17-18`, `1-2-4-5`, `1-6`), two columns (`columns 1-2`) or two dozens (`1-24`).

    **Zero** is neither red nor black, even nor odd, low nor high: every bet that does not cover it loses.{ $zero ->
        [partage] {" "}Those six even-money bets lose only half, though; an odd jeton goes to the bank.
       *[perd] {""}
    }
how_to_type = Type a spot and a stake: `red 10`, `17 1`, neighbours on the layout such as `17-20 2` or `1-2-4-5 2`, `1-12 5`, `column 2 5`. Then `confirm`.
score = net { SIGNED($score) }
menu_1 = Numbers 0 to 24…
menu_2 = 25 to 36, dozens and more…
spots = 17 · 7, 14, 21 (each) · 17-20 · 1-2-4-5 · column 2 · red

option_zero = When 0 comes up
    .value = { $value ->
        [partage] even-money bets lose half
       *[perd] even-money bets lose all
    }

cheval = the split { $which }
    .kind = Split, two neighbours
transversale = the street { $which }
    .kind = Street, three numbers
carre = the corner { $which }
    .kind = Corner, four numbers
sixain = the six line { $which }
    .kind = Six line, six numbers
colonne = column { $which }
    .kind = Column
    .label = Column C{ $which }
douzaine = the dozen { $which }
    .kind = Dozen
    .label = Dozen { $which }
colonnes = columns { $which }
    .kind = Two adjacent columns, even stakes only
douzaines = the dozens { $which }
    .kind = Two adjacent dozens, even stakes only
chance_simple = Red, black, even, odd, low or high

zero = { $zero ->
        [partage] even-money bets lose half
       *[perd] even-money bets lose
    }
