## Controls

ask_lead = Vous entamez le pli : jouez la carte de votre choix.
ask_follow = Il faut fournir : jouez du { $suit }.
ask_beat = Il faut fournir et monter : jouez un { $suit } plus fort.
ask_trump = Vous n'avez pas de { $suit } : il faut couper, avec un atout.
ask_any = Vous n'avez pas de { $suit } : jouez la carte de votre choix.
button_pass = Passer

## Narration

# A first deal goes unnumbered: it may be the only one, and a duplicate's third.
deals = { $number ->
        [1] { $who } distribue.
       *[other] Donne { $number } : { $who } distribue.
    }
deals_and_turns = { $number ->
        [1] { $who } distribue et retourne { $card }. Atout { $suit }.
       *[other] Donne { $number } : { $who } distribue et retourne { $card }. Atout { $suit }.
    }
plays = { $who } joue { $card }.
play_in_turn = { $who } joue { $card }, { $others }.
takes = { $who } remporte le pli.
passes = { $who } passe.
thrown_in = Tout le monde a passé : la donne est annulée.
last_deal = La dernière donne est jouée.
team_scores = Score : { $first } { $a }, { $second } { $b }.

## Refusals

must_follow = Il faut fournir : on a demandé { $suit }, et vous en avez.
must_beat = Il faut monter : vous avez de quoi battre { $card } dans la couleur demandée.
must_trump = Vous n'avez pas de { $suit } : il faut couper, puisqu'un de vos atouts bat { $card }.
must_undertrump = Vous n'avez pas de { $suit } : il faut jouer atout, même sans pouvoir surcouper.
must_overtrump = Il faut surcouper : vous avez un atout plus fort que { $card }.

## Text form and picture

deal_line = { $number ->
        [1] Donne distribuée par { $who }.
       *[other] Donne { $number }, distribuée par { $who }.
    }
trump_line = Atout : { $suit }.
won_line = Plis remportés : { $tricks }.
previous_line = Pli précédent : { $plays }.
trick_line = Pli en cours : { $plays }.
hand_line = Votre main : { $cards }.
shown_line = Dans la main { DE($who) }, à la vue de tous : { $cards }.
trump = Atout
no_trump = Sans atout
previous = Pli précédent
last_of_deal = Fin de la donne { $number }
deal = Donne { $number }
deal_of = { $deals ->
        [1] Cette donne
       *[other] Donne { $number }/{ $deals }
    }
score_to = Partie en { $target }
victory = Victoire
bubble_pass = passe
us = Nous
them = Eux
tricks = { $count ->
        [one] { $count } pli
       *[other] { $count } plis
    }
seen = { $count ->
        [one] déjà vue
       *[other] déjà vues
    }
    .short = { $count ->
        [one] vue
       *[other] vues
    }
agreed_end = C'était la dernière donne, comme convenu.
