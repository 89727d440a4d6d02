name = Tarot
aliases = jeu de tarot, tarot français
pitch = 78 cartes, 21 atouts et trois bouts : osez la garde seul contre tous, ou appelez un roi à cinq, et sauvez le Petit.
rules =
    **But.** À chaque donne, quelqu'un **prend** et doit ramasser assez de points contre les autres : 56, 51, 41 ou 36 sur 91, selon qu'il y a dans ses plis 0, 1, 2 ou 3 **bouts**. Les bouts sont le 21, le 1 d'atout (le **Petit**) et l'**Excuse**.

    **Les cartes.** 21 atouts, l'Excuse et quatre couleurs : roi, dame, cavalier, valet, puis du 10 au 1. Un bout ou un roi vaut 4½, une dame 3½, un cavalier 2½, un valet 1½, le reste ½. Chacun en reçoit { $hand }, et { $chien } forment le **chien**. Le Petit sans autre atout ni Excuse annule la donne.

    **Les enchères.** Chacun parle une fois, pour passer ou surenchérir. Si tous passent, on redonne.
    - **Prise** (× 1) ou **garde** (× 2) : on montre le chien, on le prend, et l'on **écarte** autant de cartes, que l'on comptera. Jamais un roi ni un bout ; un atout seulement faute de mieux, et en le montrant.
    - **Garde sans** (× 4) : le chien reste caché, et compte pour qui a pris.
    - **Garde contre** (× 6) : il compte pour la défense.{ $players ->
        [5] {"\u000A\u000A"}**L'appel.** Avant de voir le chien, qui a pris appelle un roi (une dame avec les quatre rois, et ainsi de suite). Qui le détient est son partenaire, en secret. Si ce roi est au chien ou dans sa propre main, c'est seul contre quatre. La première entame ne peut être dans la couleur appelée, sauf de cette carte.
       *[other] {""}
    }
rules_play =
    **Un pli.** Le plus fort atout l'emporte, sinon la plus forte carte de la couleur demandée. Il faut **fournir**, sinon **couper**, sinon jouer ce qu'on veut. À l'atout, il faut toujours **monter** si l'on peut, même sur un partenaire.

    **L'Excuse** se joue quand on veut. Elle ne gagne pas le pli, mais reste à son camp, qui donne ½ point en échange. Au dernier pli elle est prise, sauf si elle y est entamée par un camp qui a fait tous les autres : elle le gagne alors, et le Petit est *au bout* à l'avant-dernier.
rules_score =
    **Le score.** Le contrat vaut 25 plus les points de gain ou de chute, fois son multiplicateur ; un demi-point va aux gagnants. S'y ajoutent :
    - la **poignée**, montrée juste avant sa première carte : { $simple }, { $double } ou { $triple } atouts valent 20, 30 ou 40 au camp qui gagne. L'Excuse peut remplacer un atout manquant ;
    - le **Petit au bout** : 10 fois le multiplicateur, au camp qui le ramasse au dernier pli ;
    - le **chelem**, tous les plis : 200, ou 400 s'il est annoncé, ce qui donne l'entame ; annoncé et manqué, il coûte 200.
    Chaque membre de la défense paie ce total à l'attaque, ou le reçoit{ $players ->
        [5] {" "}; le partenaire en a une part, et qui a pris, le reste.
       *[other] .
    } On joue { COUNT($donnes, "donne") }, et le plus gros total gagne.

    **Nos choix.** Pour le reste, ce sont les règles de la Fédération française de tarot. On tourne dans le sens des aiguilles d'une montre. Une poignée montre les plus forts atouts. Si personne ne prend trois fois de suite, cela compte pour une donne.
how_to_type = Une carte : `C♥`, `1 pique`, `roi de trèfle`, un atout : `12`, `petit`, `excuse`. Avant le jeu : `passe`, `garde`, { $players ->
        [5] `appelle R♥`, `écart 2 5 pique V♦`
       *[other] `écart 2 3 5 pique V♦ 4♦ 7♣`
    }, `joue`, `poignée { $simple }`.
score = { COUNT($score, "point") }

option_donnes = Nombre de donnes
    .value = { $value ->
        [auto] une par personne
       *[other] { $value }
    }

card = { $card ->
        [petit] le Petit
        [excuse] l'Excuse
       *[other] le { $card }
    }
contract = { $times ->
        [2] garde
        [4] garde sans
        [6] garde contre
       *[1] prise
    }

## Controls

ask_bid = Prenez-vous ? On ne parle qu'une fois.
ask_call = { $has_kings ->
        [yes] Vous avez les quatre rois. Appelez une carte : qui la
       *[no] Appelez un roi : qui le
    } détient jouera avec vous, en secret.
ask_discard = { $left ->
        [0] Votre écart est complet : validez-le, ou changez une carte.
       *[other] Écartez des cartes, qui compteront pour vous : il en manque { $left } sur { $count }. Touchez une couleur, puis ses cartes.
    }
ask_discard_trumps = Toutes vos cartes de couleur, sauf les rois, vont à l'écart. Ajoutez-y { COUNT($count, "atout") }, à la vue de tous.
ask_open = On joue ? C'est le moment d'annoncer un chelem, si vous pensez faire tous les plis.
ask_chelem = Vous entamerez, et devrez faire tous les plis : 400 points de prime, ou 200 de pénalité.
ask_first_lead = Vous entamez, mais pas à { $suit }, la couleur appelée, sauf avec { $card }.
ask_after_excuse = L'Excuse ne demande rien : votre carte fixe la couleur.
ask_trump = { $ruffs ->
        [yes] Vous n'avez pas de { $suit } : il faut jouer atout.
       *[no] Il faut fournir de l'atout.
    }
ask_higher_trump = { $ruffs ->
        [yes] Vous n'avez pas de { $suit } : il faut surcouper { $card }.
       *[no] Il faut monter : jouez un atout plus fort que { $card }.
    }
ask_any = { $ruffs ->
        [yes] Vous n'avez ni { $suit } ni atout
       *[no] Vous n'avez pas d'atout
    } : jouez la carte de votre choix.
button_bid = { $times ->
        [2] Garde
        [4] Garde sans
        [6] Garde contre
       *[1] Prise
    } × { $times }
button_appelle = Appeler { $cards }
button_ecart = Écarter { $cards }
button_joue = Jouer
button_chelem = Annoncer le chelem
button_ask_chelem = Chelem…
button_poignee = Poignée de { $count }
button_trumps = Atouts
button_done = Valider

## Narration

lone_petit = { $who } a le Petit sec, et montre son jeu : { $cards }. La donne est annulée.
bids = { $who } annonce une { $contract }.
calls = { $who } appelle { $card }.
takes_chien = { $who } joue une { $contract } et prend le chien : { $cards }.
leaves_chien = { $who } joue une { $contract } : le chien reste caché, et compte pour { $times ->
        [6] la défense.
       *[4] l'attaque.
    }
discards = { $who } fait son écart.
discards_trumps = Atouts écartés : { $cards }.
opens = { $who } : « Jouez ! »
announces_chelem = { $who } annonce un chelem !
shows = { $who } montre une poignée de { $count } atouts : { $cards }.
is_partner = { $who } a la carte appelée, et joue avec { $taker }.
is_alone = { $who } a la carte appelée, et joue donc sans partenaire.
takes_excuse = { $who } remporte le dernier pli, et l'Excuse avec lui.
aside = { $discarded ->
        [yes] L'écart
       *[no] Le chien
    } : { $cards }.
counts = { $who } { $count ->
        [one] fait
       *[other] font
    } { $points } points ; avec { COUNT($bouts, "bout") }, il en fallait { $needed } : **{ $contract } { $made ->
        [yes] réussie
       *[no] chutée
    } de { $margin }**.
sum = { $parts }.
of_contract = Contrat (25 + { $margin }) × { $times } : { SIGNED($points) }
of_poignees = poignée { SIGNED($points) }
of_petit_au_bout = Petit au bout { SIGNED($points) }
of_chelem = chelem { SIGNED($points) }
mark = { $who } { SIGNED($points) }
marks = La marque : { $marks }.

## Refusals

bidding_first = Les enchères ne sont pas finies : `passe`, `prise`, `garde`, `garde sans` ou `garde contre`.
must_outbid = Il faut annoncer plus qu'une { $contract }, ou passer.
call_a_king = Appelez un roi : `appelle R♥`. On n'appelle une dame qu'avec les quatre rois.
discard_so_many = Il faut écarter { $count } cartes, ni plus ni moins.
never_discarded = On n'écarte jamais un roi ni un bout : gardez { $card }.
trumps_go_last = On n'écarte un atout que faute d'autres cartes, rois exceptés.
open_first = Dites d'abord `joue`, ou `chelem` pour annoncer tous les plis.
no_poignee = On montre une seule poignée, juste avant sa première carte, et il faut en avoir les atouts : `poignée { $simple }`, { $double } ou { $triple }.
play_a_card = Le jeu de la carte a commencé : il faut jouer une carte.
not_that_card = Cette carte n'est pas jouable. { $rule }

## Text form and picture

order = -# Bouts et rois 4½, D 3½, C 2½, V 1½, le reste ½. Sur 91 points, il en faut 56, 51, 41 ou 36 avec 0, 1, 2 ou 3 bouts.
totals_line = Score, en { COUNT($deals, "donne") } : { $totals }.
poignee_line = -# Poignée { DE($who) } : { $cards }.
chien_line = Le chien : { $cards }.
ecart_line = À l'écart : { $cards }.
auction_title = Enchères
contract_title = Contrat
chien_title = Chien
ecart_title = Écart
called = appelle { $card }
chelem = chelem !
has_taken = a pris
partner = partenaire
no_bid = aucune

## Reasons

holding = { COUNT($trumps, "atout") }, { COUNT($bouts, "bout") } et { COUNT($kings, "roi") }
why_bid = Vous avez { $held } : en gardant vos bouts, il vous faudra { $needed } points.
why_pass = Vous avez { $held } : c'est trop peu pour { $outbid ->
        [yes] surenchérir.
       *[no] prendre.
    }
why_call = Il vous manque { $card }, qui épaulerait { $count ->
        [0] votre coupe
        [one] votre carte
       *[other] vos { $count } cartes
    } à { $suit }.
why_void = Après cet écart, vous couperez d'entrée à { $suits }.
why_put_away = Cet écart met { $points } points à l'abri.
why_joue = Votre main ne garantit pas tous les plis, et un chelem manqué coûte 200.
why_chelem = Vos atouts feront tomber tous les autres, et le reste de votre main est maître.
why_poignee = La prime de poignée ira aux gagnants, et vous avez pris pour gagner.
why_excuse_now = La fin approche : jouez l'Excuse avant le dernier pli, où elle serait prise.
why_excuse_saves = L'Excuse vous évite d'exposer { $card }, et reste à votre camp.
why_excuse_keeps_trump = L'Excuse vous épargne un atout, et reste à votre camp.
why_excuse_kept = Vous avez gardé l'Excuse pour le dernier pli, où elle peut être prise.
why_petit_home = Ce pli est sûr pour votre camp : sauvez-y le Petit.
why_petit_risked = Le pli n'était pas sûr pour votre camp, et vous y avez risqué le Petit.
why_hunt = Le Petit court toujours : { $card } est maître, et peut le faire tomber.
why_lowest_trump = Il faut jouer atout : { $card } est le plus petit permis{ $petit ->
        [yes] , Petit mis à part.
       *[no] .
    }
why_bank = Avec { $card }, vous assurez le pli.
why_feed = { $who } tient le pli : chargez-le avec { $card }, qui vaut { $points }.
why_bet_on_partner = { $who } joue après vous et peut prendre le pli : misez-y { $card }, qui vaut { $points }.
why_gives_points = Le pli était perdu, et vous y avez donné { $card }, qui vaut { $points }.
