# A standing order: its two buttons, and what the table says when it stands and when it does not.
# Those with `.told` are announced to everyone.

throw = Throwing for a player
    .give = ⏩ Throw for me
    .withdraw = 🎲 Throw myself
    .on = I throw for you, and stop only when you have a choice to make.
    .off = You throw for yourself.
    .told = -# I am throwing for { $who }. To throw for yourself: More…
draw = Drawing for a player
    .give = ⏩ Draw for me
    .withdraw = Draw myself
    .on = I draw for you.
    .off = You draw for yourself.
    .told = -# I am drawing for { $who }. To draw for yourself: More…
signs = Signing for a player
    .give = ⏩ Always sign my hand
    .withdraw = Choose my signs
    .on = At each deal I make every sign that your hand allows, but for the mordienne.
    .off = You choose your signs at each deal.
never_double = Never doubling
    .give = ⏩ Never coinche
    .withdraw = Ask me to coinche
    .on = I pass for you whenever you could coinche, whatever your hand.
    .off = You are asked whether to coinche.
no_cube = Throwing without doubling
    .give = ⏩ Throw and never double
    .withdraw = Ask me to double
    .on = Whenever you could double, I throw for you. If you are doubled, the answer is still yours.
    .off = You are asked whether to double before you throw.
buy_back = Buying back
    .give = ⏩ Always buy back
    .withdraw = Ask me to buy back
    .on = I buy you back in whenever the rules allow it, from the jetons that you brought.
    .off = You are asked whether to buy back.
