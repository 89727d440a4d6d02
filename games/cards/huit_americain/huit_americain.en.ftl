name = Crazy Eights
aliases = crazy 8s, crazy eight, eights
pitch = Match the suit or the rank, and be first to empty your hand, with wild 8s and cards that make the others draw.
rules =
    **Aim.** Empty your hand. Everyone is dealt eight cards, and one with no power is turned up. The game uses { $doubled ->
        [yes] two packs
       *[no] one pack
    } of 52 cards{ $effets ->
        [oui] , with the jokers
       *[non] , without jokers
    }.

    **On your turn**, play a card of the last one's suit or rank, or draw one, even if you could play. The card drawn, and no other, may be played at once; otherwise, pass. An **8** goes on anything, and you name the suit.

    { $effets ->
        [oui] **The powers.** Every family has its own; these are the ones that we chose.
            - **Joker**: goes on anything, and leaves the suit and rank as they were. The next player draws five and misses a turn.
            - **2**: the next player draws two and misses a turn.
            - **Ace**: the next player owes two cards. They pass the debt on, plus two, with an ace, cancel it with an 8, or draw it and miss the turn.
            - **7**: the next player misses a turn.
            - **Jack**: play changes direction; with two players it acts as a 7.
            - **10**: you play again.
       *[non] No other card has a power.
    }

    **A round ends** as soon as a hand is empty, or after { $most } moves. Cards left are penalties: { $effets ->
        [oui] joker 50,{" "}
       *[non] {""}
    }eight 32, ace 20, court cards 10, the others their number. After { COUNT($manches, "round") }, the lowest total wins.

    **Our choices.** Five players or more use two packs. “Last card!” is called for you. You may go out on any card{ $effets ->
        [oui] , and what it makes the next player draw is drawn before the count, unanswered
       *[non] {""}
    }. An empty stock is remade by shuffling the pile under its top card; with nothing left to draw, the turn passes.
how_to_type = Type a card (`5♥`, `5 hearts`), `draw` or `pass`. After an 8, add the suit that you name: `8 spades hearts`.
score = { COUNT($score, "penalty point") }

option_effets = Cards with a power
    .value = { $value ->
        [non] the 8 alone, with no jokers
       *[oui] 8, joker, 2, ace, 7, jack and 10
    }

## Controls

wanted = { $suit } or { $vowel ->
        [yes] an
       *[no] a
    } { $rank }
ask = The pile takes { $wanted }{ $can ->
        [yes] . Play a card, or draw.
       *[no] , and you have none: draw.
    }
ask_drawn = { $can ->
        [yes] You may play { $card } at once, or pass.
       *[no] You cannot play { $card }: pass.
    }
ask_debt = You owe { $count } cards{ $can ->
        [yes] . An ace passes the debt on and an 8 cancels it; otherwise, draw.
       *[no] , and have neither an ace nor an 8: draw.
    }
ask_suit = Which suit do you name? In brackets, how many you have left.
draw = { $count ->
        [one] Draw
       *[other] Draw { $count } cards
    }
eight_button = { $card } suit…
draws_button = { $card } +{ $count }
skips_button = { $card } skip
reverses_button = { $card } reverse
again_button = { $card } again

## Narration

dealt = { $manche }Eight cards each. { $card } is turned up.
plays = { $who } plays { $card }{ $effect }{ $left ->
        [0] , and is out!
        [1] . **“Last card!”**
       *[other] .
    }
names = { $cancels ->
        [yes] , cancels the debt
       *[no] {""}
    } and names { $suit }
threatens = : { $who } owes { $count } cards
reverses = : play changes direction
again = {" "}and goes again
skips = : { $who } misses a turn
draws = { $who } { $count ->
        [0] has nothing left to draw
        [one] draws a card
       *[other] draws { $count } cards
    }{ $skipped ->
        [yes] {" "}and misses a turn
       *[no] {""}
    }.
you_draw = You draw { $cards }.
remade = The stock is empty: the pile is shuffled to remake it.
counted = { $stalled ->
        [yes] The round stops after { $most } moves.{" "}
       *[no] {""}
    }Penalties: { $held }.

## Refusals

draw_first = You may pass only after drawing: play a card, or type `draw`.
one_draw = You draw only one card: play it if it fits, or type `pass`.
only_drawn = After drawing, only the card drawn ({ $card }) may be played.
answer_the_ace = You owe { $count } cards, and only an ace or an 8 lets you off. Otherwise, draw.
no_match = { $card } does not fit: the pile takes { $wanted }.
name_a_suit = An 8 names a suit: type `{ $card } hearts`, for instance.
only_eights_name = One card at a time, and only an 8 names a suit.

## Text form and picture

pile_line = On the pile: { $card }. It takes { $wanted }. Stock: { COUNT($stock, "card") }.
turn_line = { $who } plays{ $debt ->
        [0] {""}
       *[other] {" "}and owes { $debt } cards
    }, then { $next }.
wanted_caption = To match
or_caption = or
debt_caption = { $count } cards to draw
answers_caption = or an ace or an 8
next_caption = Next
reversed_caption = Reversed
held_note = { COUNT($count, "card") }

## Reasons

why_out = It is your last card: the round ends, with no penalty for you.
why_saves = This keeps { $card }, which will go on anything when you need it more.
why_passes_on = You draw nothing, and it is { $who } who owes { $count } cards.
why_cancels = The 8 spares you drawing { $count } cards.
why_again = You play again at once, and { $card } can follow.
why_holds_up = { $who } is down to { COUNT($count, "card") }, and this gets in their way.
why_loads = { $who } { $sure ->
        [yes] draws { $count } cards and misses a turn.
       *[no] must draw { $count } cards, unless they have an ace or an 8.
    }
why_in_time = { $who } is down to { COUNT($count, "card") }: now is the time to shed these { $points } points.
why_longest = Play goes on in { $suit }, where you have { COUNT($count, "card") } left: you have no longer suit.
why_keeps = You keep { $card } for when nothing else fits.
why_sole = { $drawn ->
        [yes] The card that you drew fits, so there is no need to keep it.
       *[no] It is your only playable card, and it spares you a draw.
    }
why_dearest = None of your playable cards costs more when the round ends: { $points } points.
why_could_play = You could have played { $card }, and held one card fewer.
why_void = You named { $suit } without holding any.
why_caught = { $who } was nearly out, and you kept { $card }, which costs { $points } points.
why_wasted = An ordinary card would have done here, and { $card } goes on anything.
