rules_auto = **Nothing to decide.** { $auto ->
        [oui] The first tap plays the whole game.
       *[non] Each player throws in turn.
    }
option_simultane = Order of play
    .value = { $value ->
        [oui] all at once
       *[non] in turn
    }
option_auto = Play
    .value = { $value ->
        [oui] the whole game in one click
       *[non] one click a turn
    }

points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
jetons = { $count ->
        [one] { $count } jeton
       *[other] { $count } jetons
    }

## Controls

ask_auto = One click, and the dice play the whole game.
auto_button = 🎲 Play the whole game
throw_button = 🎲 Throw the dice
throw_one_button = 🎲 Throw the die
ask_throw = Throw the { $count ->
        [one] die
       *[other] dice
    }.
ask_keep = **{ $dice }**: { $worth }. Choose the dice to keep and the others are rethrown ({ $left ->
        [one] last rethrow
       *[other] { $left } rethrows left
    }), or stand.
keep_button = { $count ->
        [0] 🎲 Rethrow all
       *[other] Keep { $kept }
    }
stop_button = Stand on { $dice }

## Narration

throws = { $who } throws { $dice }.
throws_again = { $who } rethrows everything: { $dice }.
keeps = { $who } keeps { $kept } and rethrows: { $dice }.
stops = { $who } stands on { $dice }.
whole_hand = { $who } throws { $throws }{ $stops ->
        [yes] {" "}and stands.
       *[no] .
    }
has = { $who } { $what }
by_lot = The dice will not decide, so lots are drawn.

## Refusals

throw_first = You must throw first: tap the 🎲 button, or type `throw`.
already_thrown = You have already thrown, and have { $dice } to play.
not_your_dice = You do not have those dice: yours are { $dice }.
rethrow_takes_a_die = Say which dice to rethrow, as in `reroll 2 3`, or type `stop` to keep them all.
never_all_three = You may rethrow one or two dice, never all three.
nothing_to_keep = There is nothing to keep or rethrow just now: type `throw`.

## Text form and picture

hand_line = { $who }: { $dice } ({ $worth }) in { $throws ->
        [one] 1 throw
       *[other] { $throws } throws
    }{ $left ->
        [0] .
        [one] , 1 rethrow left.
       *[other] , { $left } rethrows left.
    }
throw_caption = Throw { $throw }/{ $limit }
kept = kept
threw = threw
percent = { $chance }%
