name = Piquet
aliases = piquet à deux, piquet au cent, picquet, le cent
pitch = Le grand duel à 32 cartes : écartez, annoncez point, séquences et quatorzes, et visez le repic. La table compte pour vous.
rules =
    **L'écart.** Chacun reçoit douze cartes, et les huit autres forment le talon. Qui n'a pas distribué commence, en écartant de 1 à 5 cartes pour en prendre autant au talon. En prendre moins de cinq permet de voir celles qu'on laisse. { $free ->
        [yes] Le donneur écarte ensuite au moins une carte, et au plus ce qu'il reste au talon.
       *[no] Le donneur écarte ensuite de quoi prendre les cartes laissées, plus 1 à 3 des dernières.
    } Sa première entame lui permet de voir le fond du talon. Après les annonces, c'est son adversaire qui entame.

    Pour bien écarter, gardez votre couleur la plus longue et vos as, et prenez autant de cartes que possible.
how_to_type = Pour écarter, tapez vos cartes : `7♦ 8♦ 9♣`, ou `écart 7k 8k 9t`. Pour jouer, une seule : `dame de pique`, `Dp` (p pique, c cœur, k carreau, t trèfle).
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_ecart = Écart du donneur
    .value = { $value ->
        [libre] libre, dès une carte
       *[livret] les cartes laissées, et au moins une de plus
    }

ask_exchange = Touchez les cartes à écarter, de { $least } à { $most } : vous en prendrez autant au talon. Cherchez une longue couleur, des cartes qui se suivent, ou quatre pareilles à partir du 10.

you_leave = Vous laissez à { $who }, sur le dessus du talon : { $cards }.
you_see = Votre première entame vous permet de voir le fond du talon : { $cards }.
shows_blanches = { $who } montre ses cartes blanches, telles que reçues : { $cards }.

blanches_line = Cartes blanches, telles que reçues : { $cards }.
glimpsed_line = Vous avez vu au talon : { $cards }.
holdings_line = Vos combinaisons : { $holdings }.
limits_line = Écart en cours : de { $least } à { $most } cartes.
you_hold = Vos combinaisons
you_keep = Ce que vous gardez
none = { $category ->
        [point] pas de point
        [sequences] pas de séquence
       *[sets] ni brelan ni quatorze
    }
nobody = personne ne marque
scale = Barème
a_card = Point, par carte
longer = Plus longue
brelan = Brelan (3 pareilles)
quatorze = Quatorze (les 4)
run = { $run } ({ $size } de suite)
total = Total

why_draws = Vous gardez { $holdings }, avec environ { $odds } % de chances de tirer { $count ->
        [one] { $cards }
       *[other] une carte parmi { $cards }
    }, pour une quinte ou un quatorze.
why_keeps = Vous gardez { $holdings }, et prenez { COUNT($count, "carte") } au talon.
why_breaks = Votre écart a cassé une combinaison qui pouvait marquer { $points } : { $holding }.
why_throws_ace = Vous avez jeté { $cards }, alors qu'un as est le plus sûr moyen de prendre la main.
why_too_few = Vous n'avez pris que { COUNT($count, "carte") }, sur { $most } possibles.
