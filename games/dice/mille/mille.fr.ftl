name = Belote aux dés
aliases = mille, le mille, 1000
pitch = Tant que vos trois dés marquent, vous rejouez. Six, suites et brelans : à qui les mille points ?
rules =
    **But.** Atteindre { $cible } points avant les autres.

    **Un coup.** { $relances ->
        [non] Lancez trois dés, une seule fois.
       *[oui] Lancez trois dés. Restez-en là, ou relancez-en un ou deux, jamais les trois, deux fois au plus. Seuls les derniers dés comptent.
    }

    **Un tour.** Si le coup marque, les points sont à vous pour de bon et vous rejouez avec trois nouveaux dés. Au premier coup qui ne marque rien, la main passe.

    **Les points**
    - **6-6-6** : 200. **5-5-5** : 150. Trois autres dés pareils : 100.
    - **Deux six**, ou la suite **6-5-4** : 40.
    - **Un six**, ou une autre **suite** (5-4-3, 4-3-2, 3-2-1) : 20.
how_to_type = { $relances ->
        [non] Tapez `lance`.
       *[other] Tapez `lance`, puis `garde 6`, `relance 3 1` ou `stop`.
    }
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_cible = Points à atteindre
    .value = { $value }
option_relances = Relances
    .value = { $value ->
        [non] aucune, un clic joue tout le tour
       *[oui] deux par coup
    }

ask_again = Déjà { COUNT($gain, "point") } dans ce tour : vous rejouez, sans rien risquer.
ask_throw = Lancez : vous rejouez tant que les dés marquent.
worth = { $points ->
        [0] rien, la main passerait
       *[other] { COUNT($points, "point") }
    }

## Narration

scores = { $announced ->
        [yes] { $who } marque { COUNT($points, "point") } (total : { $total }).
       *[no] { $who } fait { $dice } et marque { COUNT($points, "point") } (total : { $total }).
    }
streak = { $who } enchaîne { $hands }, et marque { COUNT($points, "point") } (total : { $total }).
misses = { $announced ->
        [yes] Rien pour { $who }
       *[no] { $who } fait { $dice }, qui ne vaut rien
    } : { $gain ->
        [0] la main passe.
       *[other] la main passe, après un tour à { COUNT($gain, "point") }.
    }
reaches = { $who } atteint les { $target } points.
out_of_turns = Après { $turns } tours, le meilleur score l'emporte.

## Text form and picture

scores_line = Objectif : { $target } points. Scores : { $scores }.
hand_line = Dés { DE($who) } : { $dice } ({ $worth }). Relances possibles : { $left }.
goal = Objectif : { $target }
kind_sixes = Trois six !
kind_fives = Trois cinq !
kind_alike = Brelan
kind_two_sixes = Deux six
kind_high_run = Suite au six
kind_run = Suite
kind_six = Un six
kind_nothing = Rien
last_coup = Dernier coup
card_sixes = 6-6-6
card_fives = 5-5-5
card_alike = Brelan
card_two_sixes = Deux 6
card_high_run = 6-5-4
card_run = Suite
card_six = Un 6

## Advice

to_go_on = de marquer pour garder la main
to_win = d'atteindre la cible sur ce coup
has_scored = ces dés assurent { $points } points, et vous gardez la main
why_free_throw = Un six gardé marque quoi qu'il sorte : relancer ne peut pas vous faire perdre la main.
