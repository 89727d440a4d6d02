trick = pli

why_only_card = C'est la seule carte que la règle vous permet de jouer.
why_alike = Vos cartes jouables se valent : aucune carte encore en jeu ne s'intercale entre elles.

## Leading

why_master_trump = Rien ne bat { $card } : vous faites le pli, et tirez les atouts adverses s'il en reste.
why_draw_trumps = Vous avez { $held } atouts, et les autres { $out } au plus en tout : jouez-en pour faire tomber les leurs.
why_cash = Aucun adversaire ne peut battre { $card } : profitez-en tant que vous avez la main.
why_master = À { $suit }, personne n'a mieux que { $card } : seule une coupe peut vous prendre le pli.
why_to_partner = { $who } tient { $top }, la carte maîtresse à { $suit } : jouez dans sa couleur.
why_partner_trumps = { $who } n'a plus de { $suit } : donnez à votre partenaire l'occasion de couper.
why_force_trump = { $who } n'a plus de { $suit }, et devra dépenser un atout ou vous laisser le pli.
why_force_out = À { $suit }, il n'y a que { $top } pour battre { $card } : faites tomber cette carte, et { $heir } sera maître.
why_long_suit = Vous avez { $count } cartes à { $suit } : épuisez la couleur, pour affranchir les dernières.
why_low_lead = Vous risquez peu avec { $card }, et gardez { $kept } pour la suite.
why_void = Après { $card }, vous n'aurez plus de { $suit } et pourrez couper.

## Following

why_protect = La carte { DE($who) } pouvant encore être battue, { $card } défend mieux le pli.
why_cheapest_winner = Des cartes qui battent à coup sûr vos adversaires, { $card } est la moins chère.
why_bank = Avec { $card }, vous assurez le pli et { $points ->
        [one] le point
       *[other] les { $points } points
    } de ses cartes.
why_trump = Vous n'avez pas de { $suit } : coupez avec { $card } pour battre { $best }.
why_sure = Vous battez { $best } avec { $card }, et aucun adversaire ne peut reprendre le pli.
why_cover = Votre plus petite carte pour battre { $best } est { $card } : vos adversaires devront monter, ou perdre le pli.
why_play_high = { $who } joue après vous : montez, pour que le pli soit difficile à reprendre.
why_feed = { $who } tient le pli : chargez-le de { COUNT($points, "point") } avec { $card }.
why_keep_trump = Votre partenaire { $who } tient le pli : gardez vos atouts.
why_partner_winning = Votre partenaire { $who } tient le pli avec { $best } : jouez petit.
why_bet_on_partner = { $who } joue après vous et peut prendre le pli : vous y misez { COUNT($points, "point") } avec { $card }.
why_leave_to_partner = { $who } joue après vous et peut prendre le pli : jouez petit, et gardez { $kept }.
why_duck = Laissez passer ce pli : vous gardez { $kept } pour un autre.
why_cannot_win = Vous ne pouvez pas battre { $best } : donnez votre plus petite carte.
why_discard = Vous ne pouvez pas battre { $best } : jetez votre plus petit { $suit }, qui n'est pas maître.

## Faults

why_let_go = Vous avez laissé filer le pli, alors qu'aucun adversaire ne pouvait battre { $sure }.
why_gives_points = Le pli était perdu, et { $card } a donné { COUNT($points, "point") } à vos adversaires.
why_wasted = Vous avez dépensé { $card } sans prendre le pli, alors que vous aviez plus petit.
why_over_partner = Votre partenaire { $who } tenait déjà le pli, avec { $best }.
why_overpaid = Inutile de jouer { $card } : { $enough } suffisait.
why_into_trump = { $who } n'avait plus de { $suit }, et risquait de couper { $card }.
why_exposed = Un adversaire pouvait encore avoir { $top }, et prendre { $card }.
