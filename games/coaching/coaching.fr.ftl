move = « { $label } »
amount = { $whole }{ $tenths ->
        [0] {""}
       *[other] ,{ $tenths }
    } { $noun }{ $whole ->
        [one] {""}
       *[other] s
    }
not_over = Une partie ne s'analyse qu'une fois terminée.
point = point
jeton = jeton
to_win = de gagner

## Reasons from the values alone

why_only = C'est votre seul coup possible.
why_luck = Ici, seul le hasard décide : tous les coups se valent.
why_habit = Aucun calcul ne tranche ici : c'est ce que jouerait le meilleur robot.
why_rule_of_thumb = Rien n'a été calculé ici : ce coup vient en tête d'après les principes du robot.
why_equal = C'est l'un des meilleurs coups : { $other } fait tout aussi bien.
why_close = Le choix est serré : { $other } fait à peu près aussi bien.
why_best = Des { $count } coups que le robot a pesés, c'est celui qui s'en sort le mieux.
why_clearly_better = D'après les calculs du robot, le meilleur coup vous laissait en bien meilleure posture.
why_more = { $kind ->
        [exact] En jouant au mieux, { $better } vaut { $more }
        [estimate] D'après le robot, { $better } vaut environ { $more }
       *[mean] En moyenne, { $better } vaut environ { $more }
    } de plus que { $worse }.
why_likelier = Vos chances { $aim } : environ { $high } % pour { $better }, contre { $low } % pour { $worse }.

## Luck

luck_very_bad = Le hasard ne vous a rien épargné : neuf fois sur dix au moins, on a plus de chance.
luck_bad = Le hasard vous a plutôt été contraire.
luck_even = Le hasard ne vous a été ni favorable ni contraire.
luck_good = Le hasard vous a plutôt souri.
luck_very_good = Le hasard vous a beaucoup souri : neuf fois sur dix au moins, on a moins de chance.
