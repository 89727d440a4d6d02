name = Boule
aliases = la boule, little roulette
pitch = Roulette's little sister: nine numbers, two colours, and a 5 that keeps the bank happy.
rules =
    **Aim.** Guess on which of the nine numbers the ball will stop. Bet on one number, or on an even-money spot that covers four:
    - **Red**: 2, 4, 7, 9. **Black**: 1, 3, 6, 8.
    - **Even**: 2, 4, 6, 8. **Odd**: 1, 3, 7, 9.{ $manque_passe ->
        [oui] {""}
            - **Low**: 1 to 4. **High**: 6 to 9.
       *[non] {""}
    }

    **The 5** has no colour and does not count as odd: when it comes up, only the bets placed on it win.
how_to_type = Type a spot and a stake: `red 10`, `odd 5`, or `7 2` for 2 jetons on the 7. Then `confirm`.
score = net { SIGNED($score) }
spots = 7 · 1, 5, 9 (each) · red · odd
menu_1 = Bet on a number…

option_manque_passe = Low and high
    .value = { $value ->
        [oui] on the layout
       *[non] not on the layout
    }

five = even-money bets lose
