name = Manille
aliases = manillon
pitch = Le jeu des cafés : le 10 bat l'as, il faut monter et couper, et l'on a le droit de questionner son partenaire.
rules =
    **But.** Ramasser des points dans les plis. On joue à quatre, avec huit cartes chacun.

    **Les cartes**, de la plus forte à la plus faible : le **10** (la manille, 5 points), l'**as** (le manillon, 4), le roi (3), la dame (2), le valet (1), puis 9, 8 et 7, qui ne valent rien. Chaque pli rapporte 1 point de plus : une donne en compte 68.

    **Un pli.** Chacun joue une carte. Le plus fort atout l'emporte ou, sans atout, la plus forte carte de la couleur demandée ; son joueur entame le pli suivant.
    - Il faut toujours **fournir** la couleur demandée.
    - Si un **adversaire** tient le pli, il faut le lui prendre quand on le peut : **monter** dans la couleur ou, si l'on n'en a pas, **couper** ou surcouper.
    - Si **votre camp** tient le pli, rien n'oblige à monter{ $coupe ->
        [toujours] , mais sans la couleur il faut tout de même couper, sauf sur un atout de votre partenaire.
       *[adversaire] , ni à couper.
    }
rules_parlee =
    **Manille parlée.** Deux équipes, partenaires face à face. La dernière carte du donneur est retournée et fixe l'atout ; { $retourne ->
        [toute] son équipe en marque la valeur.
       *[manille] si c'est un 10, son équipe marque 5 points.
    }

    On peut tout se dire, pourvu que toute la table l'entende. Avant d'entamer un pli, vous pouvez poser **une question** à votre partenaire : combien de cartes dans une couleur, ou laquelle est sa meilleure. La réponse, toujours vraie, est publique. À votre tour, vous pouvez aussi **montrer votre jeu** à tous.
rules_muette =
    **Manille muette.** Deux équipes, partenaires face à face, et pas un mot sur les cartes. La dernière carte du donneur est retournée et fixe l'atout ; { $retourne ->
        [toute] son équipe en marque la valeur.
       *[manille] si c'est un 10, son équipe marque 5 points.
    }
rules_coinchee =
    **Manille coinchée.** Deux équipes, partenaires face à face, et pas un mot sur les cartes. Le donneur choisit l'atout, ou *sans atout*, ou laisse ce choix à son partenaire. Chaque adversaire peut alors **coincher** : la donne comptera double, quel qu'en soit le gagnant.{ $sans_atout_double ->
        [oui] {" "}À sans atout, elle compte déjà double, donc quadruple si l'on coinche.
       *[non] {""}
    }
rules_encheres =
    **Manille aux enchères.** Chacun pour soi. Tour à tour, on passe (pour de bon) ou l'on annonce combien de points on ramassera sans aide, de 20 à 68, toujours plus que l'annonce précédente. Qui a le plus annoncé choisit l'atout, entame, et joue contre les trois autres, alliés le temps d'une donne. Un contrat tenu rapporte son annonce, pas davantage ; s'il est manqué, chaque allié en marque le tiers.
rules_end =
    **Le score.** { $forme ->
        [encheres] La partie s'arrête quand quelqu'un atteint { $target } points
       *[other] L'équipe qui dépasse 34 dans une donne marque l'excédent. La partie s'arrête quand une équipe atteint { $target } points
    }, ou au plus tard après la donne { $donnes }, et le plus gros total gagne.
how_to_type = Tapez une carte : `10♦`, `as de pique`, `7k`.{ $forme ->
        [muette] {""}
        [coinchee] {" "}Avant le jeu : `atout pique`, `sans atout`, `passe` ou `coinche`.
        [encheres] {" "}Aux enchères : `32` ou `passe`, puis `atout pique`.
       *[parlee] {" "}Pour parler : `combien cœur`, `meilleure trèfle` ou `montre`.
    }
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_forme = Forme
    .value = { $value ->
        [muette] muette
        [coinchee] coinchée
        [encheres] aux enchères, chacun pour soi
       *[parlee] parlée
    }
option_cible = Partie en
    .value = { $value ->
        [auto] 50 points, ou 100 aux enchères
       *[other] { $value } points
    }
option_donnes = Nombre de donnes
    .value = { $value } au plus
option_retourne = La carte retournée rapporte
    .value = { $value ->
        [toute] sa valeur, quelle qu'elle soit
       *[manille] seulement si c'est un 10
    }
option_coupe = Obligation de couper
    .value = { $value ->
        [toujours] même sur son partenaire
       *[adversaire] seulement sur un adversaire
    }
option_sans_atout_double = Sans atout
    .value = { $value ->
        [oui] compte double
       *[non] compte simple
    }

## Controls

ask_bid = Combien de points ramasserez-vous, sur 68, avec l'atout de votre choix et contre les trois autres ? Passer est définitif.
ask_trumps = Choisissez l'atout.
ask_trumps_or_pass = Choisissez l'atout, ou passez pour laisser choisir votre partenaire.
ask_coinche = Coinchez-vous ? La donne compterait double, pour l'équipe qui la gagnera.
ask_question = Que demandez-vous à votre partenaire ? Toute la table entendra la réponse.
ask_show = Toute la table, adversaires compris, verra vos cartes jusqu'à la fin de la donne.
button_passe = Passer
button_coinche = Coincher
button_sans_atout = Sans atout
button_montre = Montrer mon jeu à tous
button_showing = Montrer mon jeu…
button_question = Poser une question…
button_combien = Combien de { $suit } ?
button_meilleure = Meilleure à { $suit } ?
button_other = Autre annonce…
bid_field = Votre annonce, de { $least } à { $most }

## Narration

turn_up_scores = Cette carte rapporte { $points ->
        [one] { $points } point
       *[other] { $points } points
    } à { $who }.
bids = { $who } annonce { $points }.
passed_out = Tout le monde a passé : la donne ne compte pour personne.
wins_bidding = { $who } joue contre les trois autres, et doit ramasser { COUNT($points, "point") }.
passes_trumps = { $who } laisse { $partner } choisir l'atout.
names = { $who } choisit l'atout : { $suit }.
names_no_trump = { $who } choisit de jouer sans atout.
sealed = { $coinche ->
        [yes] Vous coinchez.
       *[no] Vous passez.
    } La table le saura quand votre partenaire aura répondu.
coinches = { $count ->
        [0] Personne ne coinche.
        [one] { $who } coinche : les points sont doublés !
       *[other] { $who } coinchent : les points sont doublés !
    }
shows = { $who } montre son jeu : { $cards }.
asks = { $who } questionne { $partner }, qui répond : « { $answer } »
answer_highest = Ma meilleure carte à { $suit } : { $card }.
answer_count = { $count ->
        [0] Je n'ai pas de { $suit }.
        [one] J'ai une carte à { $suit }.
       *[other] J'ai { $count } cartes à { $suit }.
    }
takes = { $who } remporte le pli : { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
team_scores = { $who } ramassent { COUNT($points, "point") } et marquent { $times ->
        [1] { $points } − 34
       *[other] ({ $points } − 34) × { $times }
    } = { $score }.
level = 34 partout : personne ne marque.
made = { $who } ramasse { COUNT($points, "point") }, tient son contrat et marque { $bid }.
failed = { $who } ne ramasse que { $points } des { COUNT($bid, "point") } annoncés : les trois autres marquent { COUNT($each, "point") } chacun.
target = { $who } { $count ->
        [one] atteint
       *[other] atteignent
    } les { $target } points.

## Refusals

bidding_first = Les enchères ne sont pas finies : annoncez un nombre de points, ou passez.
bid_out_of_range = Une annonce doit maintenant aller de { $least } à { $most }.
trumps_first = Il vous faut choisir l'atout : pique, cœur, { $bare ->
        [yes] trèfle, carreau ou sans atout.
       *[no] trèfle ou carreau.
    }
coinche_first = Dites d'abord si vous coinchez : `coinche` ou `passe`.
play_a_card = Le jeu de la carte a commencé : il faut jouer une carte.
no_talk = On ne montre son jeu et ne pose de question qu'à la manille parlée.
already_shown = Toute la table voit déjà votre jeu.
only_the_leader_asks = On ne pose de question qu'avant d'entamer un pli.
one_question = Une seule question par pli : il faut maintenant entamer.

## Text form and picture

order = -# Ordre des cartes : 10 (5 points), as (4), roi (3), dame (2), valet (1), puis 9, 8, 7.
totals_line = Score : { $totals }.
target_line = Partie en { $target } points.
bid_line = Plus forte annonce : { $points }, par { $who }.
no_trump_line = On joue sans atout.
multiplier_line = Les points de la donne sont multipliés par { $times }.
taken_line = Points ramassés : { $points }.
answer_line = { $who }, avant le pli { $trick } : « { $answer } »
taken_title = { $times ->
        [1] Ramassé, sur 68
       *[other] Ramassé (× { $times })
    }
contract_title = Contrat
contract = { $points } sur { $bid }
undecided = à choisir

## Reasons

with_no_trump = sans atout
with_trumps = à l'atout { $suit } ({ $cards })
why_trumps = Votre main rend le mieux { $trumps } : votre camp peut espérer environ { $points } points sur 68.
why_pass_trumps = Votre meilleur choix ne promet qu'environ { $points } points sur 68 : votre partenaire a peut-être mieux.
why_coinche = Votre équipe peut espérer environ { $points } points sur 68, soit plus de la moitié.
why_no_coinche = Votre équipe peut espérer environ { $points } points sur 68 : trop peu pour risquer de coincher.
why_bid = D'après le robot, vous avez environ { $odds } % de chances de ramasser { $points } points sans aide.
why_no_bid = D'après le robot, même une annonce à { $points } chuterait au moins une fois sur deux.
