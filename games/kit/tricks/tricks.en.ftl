## Controls

ask_lead = You lead to the trick: play any card.
ask_follow = You must follow suit: play one of your { $suit }.
ask_beat = You must follow suit in { $suit }, with a card that wins.
ask_trump = You have no { $suit }: you must play a trump.
ask_any = You have no { $suit }: play any card.
button_pass = Pass

## Narration

# A first deal goes unnumbered: it may be the only one, and a duplicate's third.
deals = { $number ->
        [1] { $who } deals.
       *[other] Deal { $number }: { $who } deals.
    }
deals_and_turns = { $number ->
        [1] { $who } deals and turns up { $card }. Trumps are { $suit }.
       *[other] Deal { $number }: { $who } deals and turns up { $card }. Trumps are { $suit }.
    }
plays = { $who } plays { $card }.
play_in_turn = { $who } plays { $card }, { $others }.
takes = { $who } takes the trick.
passes = { $who } passes.
thrown_in = Everyone has passed: the deal is thrown in.
last_deal = The last deal has been played.
team_scores = Score: { $first } { $a }, { $second } { $b }.

## Refusals

must_follow = You must follow suit: { $suit } were led, and you have one.
must_beat = You must play higher: you can beat { $card } in the suit led.
must_trump = You have no { $suit }: you must trump, since one of your trumps beats { $card }.
must_undertrump = You have no { $suit }: you must play a trump, even one that loses.
must_overtrump = You must overtrump: you have a trump higher than { $card }.

## Text form and picture

deal_line = { $number ->
        [1] Dealt by { $who }.
       *[other] Deal { $number }, dealt by { $who }.
    }
trump_line = Trumps: { $suit }.
won_line = Tricks taken: { $tricks }.
previous_line = Previous trick: { $plays }.
trick_line = This trick: { $plays }.
hand_line = Your hand: { $cards }.
shown_line = In { $who }'s hand, for all to see: { $cards }.
trump = Trumps
no_trump = No trumps
previous = Previous trick
last_of_deal = End of deal { $number }
deal = Deal { $number }
deal_of = { $deals ->
        [1] This deal
       *[other] Deal { $number }/{ $deals }
    }
score_to = Game to { $target }
victory = Won by
bubble_pass = pass
us = Us
them = Them
tricks = { $count ->
        [one] { $count } trick
       *[other] { $count } tricks
    }
seen = shown
    .short = seen
agreed_end = That was the last deal, as agreed.
