name = Loto
aliases = lotto, quine
pitch = Ninety numbers in the bag and cards to fill: who will be first to shout "quine!" for a full row?
rules =
    **Aim.** { $cartons ->
        [1] Fill your card
       *[other] { $fin ->
            [carton] Fill one of your { $cartons } cards
           *[tous] Fill your { $cartons } cards
        }
    } before anyone else. A card holds 15 numbers from 1 to 90, in three rows of five.

    **The draw.** { $tirage ->
        [auto] After the first draw, the numbers come out by themselves, to the end.
        [un] The bag goes round the table, and each player draws one number.
       *[quine] The bag goes round the table. Whoever holds it draws numbers up to the next full row.
    } Cards mark themselves: there is nothing to decide, and nothing you can miss.

    **Prizes.** A full row is a **quine**. { $primes ->
        [toutes] A row earns 1 jeton for two marks (**ambe**), 2 more for three (**terne**), 3 for four (**quaterne**) and 5 for the quine.
       *[quine] It earns one jeton.
    } The pot starts with enough to pay every row. These jetons are only a score: they never touch your wallet.

    **The end.** The winner takes the rest of the pot; joint winners share it. The others rank by jetons, then by fewest empty cells.
how_to_type = Type `draw` to draw from the bag.
score = { $score ->
        [one] { $score } jeton
       *[other] { $score } jetons
    }

option_cartons = Cards each
    .value = { $value ->
        [one] 1 card
       *[other] { $value } cards
    }
option_fin = To win
    .value = { $value ->
        [carton] fill one card
       *[tous] fill all your cards
    }
option_tirage = The draw
    .value = { $value ->
        [un] one number at a time
        [auto] the game runs by itself
       *[quine] up to the next full row
    }
option_primes = Prizes
    .value = { $value ->
        [toutes] for two, three, four and five marks on a row
       *[quine] for full rows only
    }

## Controls

ask = You have the bag: draw!
draw_button = { $tirage ->
        [un] Draw a number
       *[quine] Draw up to the next full row
    }

## Narration

dealt = Everyone gets { $cartons ->
        [one] one card
       *[other] { $cartons } cards
    } to fill. Each full row, or **quine**, is paid from a pot of { COUNT($pot, "jeton") }.
draws = { $who } draws { $long ->
        [yes] { $count } numbers, ending with { $others }… and { $last }
       *[no] { $count ->
            [one] { $last }
           *[other] { $others }… and { $last }
        }
    }.
leading = In the lead: { $who }, { $count ->
        [one] one number
       *[other] { $count } numbers
    } from winning.
call = **{ $number }**{ $number ->
        [1] , Kelly's eye
        [7] , lucky seven
        [11] , legs eleven
        [13] , unlucky for some
        [21] , key of the door
        [22] , two little ducks
        [33] , all the threes
        [45] , halfway there
        [66] , clickety-click
        [77] , sunset strip
        [89] , nearly there
        [90] , top of the shop
       *[other] {""}
    }
times = { $who }{ $count ->
        [one] {""}
       *[other] {" "}({ $count } rows)
    }
quine = **Quine** for { $who }! { $prize } { $prize ->
        [one] jeton
       *[other] jetons
    }{ $rows ->
        [one] {""}
       *[other] {" "}per row
    }.
lesser_prize = { $marks ->
        [2] Two
        [3] Three
       *[4] Four
    } on one row (+{ $prize }) for { $who }.
takes_pot = { $share ->
        [0] Nothing is left to take from the pot.
       *[other] { $count ->
            [one] { $who } takes the rest of the pot
           *[other] { $who } share the pot
        }: { $share } { $share ->
            [one] jeton
           *[other] jetons
        }{ $count ->
            [one] .
           *[other] {" "}each.
        }
    }
full = { $several ->
        [yes] Every card full
       *[no] Full house
    } for { $who }, after { $drawn } numbers!

## Text form and picture

bag_line = { $count ->
        [0] No number is out yet.
        [one] One number is out: { $last }.
       *[other] { $count } numbers are out; the latest: { $last }.
    } Pot: { $pot }.
seat_line = { $who }: { $won } { $won ->
        [one] jeton
       *[other] jetons
    }, { $unmarked } empty { $unmarked ->
        [one] cell
       *[other] cells
    }{ $count ->
        [0] {""}
       *[other] , waiting for { $awaited }
    }.
carton_line = Card (drawn numbers in brackets): { $rows }
drawn_caption = Out: { $count }/90
pot_caption = Pot: { $pot }
to_go_caption = { $count } to go
awaits_caption = needs { $numbers }
unmarked_caption = { $count ->
        [0] all full
        [one] 1 empty cell
       *[other] { $count } empty cells
    }
