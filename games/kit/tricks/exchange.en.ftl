button = { $count ->
        [0] Keep my cards
        [one] Discard { $count } card
       *[other] Discard { $count } cards
    }
first_button = { $count ->
        [one] Choose at least one card
       *[other] Choose at least { $count } cards
    }
more_button = { $count ->
        [one] Choose { $count } more card
       *[other] Choose { $count } more cards
    }
label = Discard { $cards }

exchanges = { $count ->
        [0] { $who } keeps the same cards.
        [one] { $who } discards one card and draws one from the stock.
       *[other] { $who } discards { $count } cards and draws as many from the stock.
    }
you_draw = You discard { $discards } and draw { $drawn }.

comes_first = Play has not begun: first decide on your exchange.
too_late = The exchanges are over: you must now play a card.
wrong_number = { $least ->
        [0] You may discard at most { $most } { $most ->
            [one] card
           *[other] cards
        }
       *[other] { $most ->
            [1] You must discard exactly one card
           *[other] You must discard { $least } to { $most } cards
        }
    }, not { $count }.

stock_line = Cards in the stock: { $count }. Cards discarded: { $discards }.
discards_line = Your discards: { $cards }.
stock = Stock
discards = Your discards
