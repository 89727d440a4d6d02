name = Belote
aliases = belotte
pitch = Deux contre deux : prenez l'atout, où le valet et le 9 sont rois, et faites plus de points que l'autre équipe. Classique ou coinchée.
rules =
    **But.** Deux équipes, partenaires face à face. Celle qui choisit l'atout doit faire plus de points que l'autre.

    **Les cartes**, de la plus forte à la plus faible :
    - à l'atout : **valet** (20 points), **9** (14), as (11), 10 (10), roi (4), dame (3), 8, 7 ;
    - ailleurs : **as** (11), **10** (10), roi (4), dame (3), valet (2), 9, 8, 7.
    Le dernier pli vaut 10 de plus, le *dix de der* : 162 points en tout. Il en vaut 100 pour un *capot*, quand une équipe fait les huit plis.

    { $forme ->
        [coinche] **Les enchères.** Chacun a huit cartes. Tour à tour, on passe ou l'on annonce un atout et un contrat plus élevé que le précédent : de 80 à 160, de dix en dix, puis capot (250). Qui a passé peut reparler ; trois passes closent les enchères. À son tour, un adversaire peut **coincher** (× 2), ce qui les arrête ; les preneurs peuvent alors **surcoincher** (× 4).
       *[classique] **La prise.** Chacun a cinq cartes, et l'on en retourne une. Tour à tour, on passe ou l'on **prend** : sa couleur devient l'atout. Si tous passent, un second tour permet de prendre dans une autre couleur. Qui prend reçoit la retourne et deux cartes, les autres trois.
    } Si personne ne prend, on redonne.
rules_play =
    **Un pli.** Le plus fort atout l'emporte, sinon la plus forte carte de la couleur demandée.
    - Il faut **fournir**. À l'atout, il faut aussi **monter**, même sur son partenaire.
    - Sans la couleur, si votre partenaire tient le pli, jouez ce que vous voulez.
    - Sinon il faut **couper**, ou surcouper. Si vos atouts sont trop petits, { $forme ->
        [coinche] jouez ce que vous voulez.
       *[classique] il faut tout de même en jouer un.
    }

    **La belote.** Le roi et la dame d'atout dans une même main valent 20 points, même en cas de chute.{ $annonces ->
        [oui] {" "}**Les annonces** : carré de valets 200, de 9 150, d'as, de 10, de rois ou de dames 100 ; suite de cinq cartes 100, de quatre 50, de trois 20, dans l'ordre 7 8 9 10 V D R A. Une carte ne sert qu'à une annonce. Après le premier pli, l'équipe qui a la plus haute montre et compte toutes les siennes ; entre deux suites égales, la plus haute carte l'emporte, puis l'atout, sinon personne ne compte. Une équipe capot les cède à l'autre.
       *[non] {" "}On joue sans autre annonce.
    }
rules_score =
    **Le score.** { $forme ->
        [coinche] Les preneurs doivent atteindre leur contrat **et** faire plus que la défense, belote et annonces comprises. Ils marquent alors leurs points plus le contrat, et la défense ses points. Après une chute ou une coinche, les gagnants marquent 160 (250 si les preneurs ont fait tous les plis), le contrat, les annonces et leur belote, le tout multiplié ; les perdants, leur belote seulement. On arrondit à la dizaine.
       *[classique] Si les preneurs font plus que la défense, belote et annonces comprises, chaque équipe marque ses points. S'ils font moins, ils sont *dedans* : la défense marque 162 (252 pour un capot) et les annonces. À égalité, il y a *litige* : la défense marque ses points, et ceux des preneurs iront aux gagnants de la donne suivante.
    }

    **La fin.** L'équipe en tête gagne dès qu'elle a { $target } points ; au plus tard, on s'arrête après la donne { $donnes }.

    **Nos choix.** Pour le reste, ce sont les règles de la Fédération française de belote. On tourne dans le sens des aiguilles d'une montre. Belote et annonces se déclarent toutes seules. On ne gagne pas sur une donne où l'on chute, ni sans y faire un pli. Trois donnes annulées de suite en valent une.{ $forme ->
        [coinche] {" "}Ni sans atout, ni tout atout, ni litige, ni contrat entre 160 et capot.
       *[classique] {""}
    }
how_to_type = Tapez une carte : `V♥`, `as de pique`, `7k`. Avant le jeu : { $forme ->
        [coinche] `90 cœur`, `capot pique`, `passe`, `coinche` ou `surcoinche`.
       *[classique] `prends`, `passe` ou, au second tour, `atout pique`.
    }
score = { COUNT($score, "point") }

option_forme = Forme
    .value = { $value ->
        [coinche] coinchée, aux enchères
       *[classique] classique
    }
option_annonces = Annonces
    .value = { $value ->
        [oui] tierce, cinquante, cent et carré
       *[non] la belote seulement
    }
option_cible = Partie en
    .value = { $value ->
        [auto] 1 000 points, ou 2 000 à la coinche
       *[other] { $value } points
    }
option_donnes = Nombre de donnes
    .value = { $value } au plus

## Controls

ask_take = Prenez-vous à { $suit } ? Vous recevriez { $card }, et votre équipe devrait faire plus de points que l'autre.
ask_another = Second tour : prenez-vous dans une autre couleur ? Vous recevriez tout de même { $card }.
ask_bid = { $least ->
        [250] Annoncez un capot, ou passez.
       *[other] Choisissez un atout pour annoncer { $least } ou plus, ou passez.
    }
ask_amount = Combien de points votre équipe fera-t-elle à { $suit }, sur 162 ?
ask_over_capot = Rien ne surpasse un capot : coinchez-vous ?
ask_surcoinche = Votre contrat est coinché et compte double. Surcoinchez-vous, pour qu'il compte quadruple ?
button_take = Prendre à { $suit }
button_coinche = Coincher
button_surcoinche = Surcoincher

## Narration

turns = La retourne est { $card }.
takes_up = { $who } prend à { $suit }, et reçoit { $card }.
bids = { $who } annonce { $bid }.
coinches = { $who } coinche !
surcoinches = { $who } surcoinche !
contract = { $who } jouent { $bid }{ $times ->
        [2] , coinché (× 2).
        [4] , surcoinché (× 4).
       *[1] .
    }
belote = { $who } : « Belote ! »
rebelote = { $who } : « Rebelote ! »
declares = { $who } annonce { $kind ->
        [tierce] une tierce
        [cinquante] un cinquante
        [cent] un cent
       *[carre] un carré
    }.
shows = { $who } montre { $cards } : { $points } points d'annonce.
annonces_level = Les meilleures annonces se valent : aucune ne compte.
takes = { $who } remporte le pli : { COUNT($points, "point") }.
takes_last = { $who } remporte le dernier pli : { COUNT($points, "point") }, { $capot ->
        [yes] et 100 pour le capot !
       *[no] et dix de der.
    }
counts = { $who } font { $ours }, contre { $theirs }.
of_belote = { $points } de belote
of_annonces = { $points } d'annonces
made = **Contrat rempli{ $bid ->
        [0] {""}
        [250] {" "}(capot)
       *[other] {" "}({ $bid })
    }.** { $takers } marquent { $ours }, { $defence } { $theirs }.
failed = **Dedans !** { $defence } marquent { $theirs }, { $takers } { $ours }.
litige = **Litige.** { $defence } marquent { $theirs } ; { $held } points attendent les gagnants de la prochaine donne.
litige_paid = Les { $points } points du litige y sont compris.
target = { $who } atteignent les { $target } points.
not_like_that = { $who } ont { $target } points, mais on ne gagne ni sur une chute ni sans faire un pli.

## Refusals

take_or_pass = Au premier tour, on prend à { $suit } ou l'on passe : `prends` ou `passe`.
another_suit = Au second tour, nommez une autre couleur que { $suit }, ou passez.
bid_or_pass = { $least ->
        [250] Il ne reste que le capot à annoncer : `capot cœur`, ou `passe`.
       *[other] Annoncez un atout et un contrat, de { $least } à 160 par dizaines ou capot : `{ $least } cœur`. Sinon, passez.
    }
nothing_over_capot = Rien ne surpasse un capot.
nothing_to_double = On ne coinche que l'annonce d'un adversaire, et l'on ne surcoinche qu'après une coinche.
answer_the_coinche = La coinche a clos les enchères : `surcoinche` ou `passe`.
play_a_card = L'atout est choisi : il faut jouer une carte.

## Text form and picture

order = -# À l'atout : V (20), 9 (14), A (11), 10, R (4), D (3). Ailleurs : A (11), 10, R (4), D (3), V (2).
target_line = Partie en { $target } points.
held_line = En litige : { $points } points.
taker_line = { $who } a pris.
count_line = Dans cette donne, { $who } ont { $points }.
has_taken = a pris
round_title = { $second ->
        [yes] Second tour
       *[no] Premier tour
    }
round = { $second ->
        [yes] sauf { $suit }
       *[no] à { $suit } ?
    }
auction_title = Enchères
no_bid = à partir de 80
bubble_coinche = coinche
count_title = { $held ->
        [0] Points faits
       *[other] Litige : { $held }
    }

## Reasons

side_aces = { $aces ->
        [0] aucun as
        [one] un as
       *[other] { $aces } as
    } à côté
why_bid = À { $suit }, vous avez { $trumps } pour atouts, et { side_aces }.
why_pass = À { $suit }, vous n'auriez que { $trumps } pour atouts, et { side_aces } : c'est trop peu.
why_support = Votre partenaire a annoncé { $suit }, et vous lui apportez { $cards }.
why_leave_it = Vous n'avez rien de plus à apporter à l'annonce { DE($who) }.
why_no_overbid = Votre main ne vaut ni de monter sur { $bid }, ni de coincher.
why_coinche = Avec { $cards }, vous avez de quoi gêner les preneurs.
why_no_surcoinche = Votre contrat compte déjà double : surcoincher doublerait aussi la chute.
why_no_tops = À { $suit }, vous n'aviez ni le valet ni le 9.
why_trump_to_taker = Votre partenaire { $who } a pris : jouez atout avec { $card }, pour l'aider à faire tomber ceux de la défense.
why_not_their_trumps = En entamant atout, vous avez fait le travail { DE($who) }, qui a pris.
