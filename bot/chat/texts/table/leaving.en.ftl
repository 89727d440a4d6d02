changed = The game has moved on, so here is what leaving means now.
cash_out = You leave with your jetons. A bet already confirmed is played to its result.
call_off = Not everyone has moved yet: if you leave, the game is called off and counts for nothing.
forfeit = To leave is to forfeit this match. No rating moves.
win = Everyone else has left: if you leave too, the game ends and you win it.
draw = Your opponent has too little left to win: if you leave, the game is drawn.
loss = To leave is to resign: you lose the game.
stop = If you leave, the game stops here.
stand_in = A robot will keep your seat, and you can take it back. If you do not, you finish behind those who stay.
rated = The result counts towards your rating.
stake = { $result ->
        [win] You take all the stakes.
        [loss] You lose your stake of { $amount }.
        [stand_in] Unless you come back, you lose your stake of { $amount }.
       *[other] You get back your stake of { $amount }.
    }
stack = { $result ->
        [stand_in] Your jetons stay in play: you get back what is left of them at the end.
        [loss] You get back the jetons in front of you, and no share of any pot.
        [thrown] Any bet that stands is played to its result, and you get back the jetons that you then have.
       *[other] You get back the jetons in front of you, and whatever falls to you of any pot.
    }
exit = Why a seat or a table was given up
    .left = { $who } left the table.
    .timed_out = { $who } ran out of time.
    .closed = The casino has been closed here.
    .slip = Cashed out, with unconfirmed bets above the daily cap on losses, which are cleared: { $who }.
    .role = The casino now takes a role, which { $who } { $count ->
        [one] does
       *[other] do
    } not have.
    .cap = This server's daily cap on losses leaves { $who } no room to play on.
    .broke = { $who } { $count ->
        [one] has
       *[other] have
    } no jetons left to bet.
