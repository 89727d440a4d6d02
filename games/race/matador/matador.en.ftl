name = Matador
aliases = jacquet matador
pitch = A livelier jacquet: throw 4-3, and you get the double of your choice and another throw.
rules =
    **The matador** is a throw of 4-3. { $matador ->
        [choix] It gives you a choice: play it as it is, play any double instead, or throw again.
       *[cumul] You play it, then play any double you like, then throw again. A step that cannot be played does not cancel the next.
    } Another 4-3 is another matador.
how_to_type = Type the whole play, with each man's start and end: `16-19 1-3`{ $fin ->
        [sortie] , or `21-off` to bear one off
       *[other] {""}
    }. { $matador ->
        [choix] After a matador, choose: `double 5`, `keep` or `reroll`.
       *[other] After a matador, name your double: `double 5`.
    }
score = { $score ->
        [one] { $score } man finished
       *[other] { $score } men finished
    }

option_matador = A 4-3 gives
    .value = { $value ->
        [choix] a choice of the 4-3, a double or a new throw
       *[cumul] the 4-3, then a double, then a new throw
    }

ask = { $matador ->
        [choix] Matador! Choose a double, the 4-3 or a new throw.
       *[cumul] Matador! Which double do you want to play?
    }
garde_button = Play the 4-3
relance_button = 🎲 Throw again

matador = **Matador!** { $who } throws 4-3{ $matador ->
        [choix] {" "}and picks a privilege.
       *[cumul] , and also earns a double and another throw.
    }
chooses = { $who } chooses { $dice }.
throws_again = { $who } goes again.

name_a_doublet = First name the double to play, such as `double 5`.
choose = First pick your privilege: a double (`double 5`), `keep` to play the 4-3, or `rethrow`.
unplayable = None of your men can play { $dice }: choose something else.

## Advice

why_furthest = As the board stands, { $play } can be played for { COUNT($pips, "pip") }, and no other double goes further.
why_short = As the board stands, { $play } can be played for only { COUNT($pips, "pip") }.
