name = Rami
aliases = rummy, ramy
pitch = Piochez, formez séquences et brelans, et videz votre main avant les autres. En version traditionnelle ou en rami 51.
rules =
    **But.** Poser toutes ses cartes avant les autres : c'est faire **rami**. Celles qui restent en main sont des points de pénalité.

    **La donne.** 52 cartes et un joker, sept cartes chacun. Qui commence en a huit, et se contente d'en jeter une.

    **Les combinaisons**
    - Une **séquence** : trois cartes ou plus qui se suivent dans une couleur, comme 5♠ 6♠ 7♠. L'as va avant le 2, jamais après le roi.
    - Un **brelan** ou un **carré** : trois ou quatre cartes de même valeur, comme 8♥ 8♣ 8♦.

    **Un tour**
    1. **Piochez**, ou **prenez** la carte du dessus de la défausse.
    2. Si vous voulez, **posez** des combinaisons, et **ajoutez** des cartes à celles de la table, qu'elles soient à vous ou non. Personne ne les voit encore, et vous pouvez annuler.
    3. **Jetez** une carte, mais pas celle que vous venez de prendre, sauf si c'est votre dernière. On peut aussi faire rami sans rien jeter.
    Après deux tours de table où personne n'a pioché, il faut piocher.
rules_modern =
    **But.** Poser toutes ses cartes avant les autres : c'est faire **rami**. Celles qui restent en main sont des points de pénalité.

    **La donne.** Deux jeux de 52 cartes et quatre jokers, quatorze cartes chacun. Qui commence en a quinze, et se contente d'en jeter une.

    **Les combinaisons**
    - Une **séquence** : de trois à treize cartes qui se suivent dans une couleur, comme 5♠ 6♠ 7♠. L'as va avant le 2 ou après le roi, jamais entre les deux.
    - Un **brelan** ou un **carré** : trois ou quatre cartes de même valeur et de couleurs différentes, comme 8♥ 8♣ 8♦.

    **L'ouverture.** Votre première pose de la donne doit valoir **51 points** d'un coup, et compter une séquence sans joker (la *tierce franche*). Une figure vaut 10 ; l'as, 11, ou 1 devant un 2 ; le joker, la carte qu'il remplace ; les autres, leur chiffre. Dès que votre main le permet, une ouverture vous est proposée.

    **Un tour**
    1. **Piochez**. Vous ne pouvez **prendre** la carte de la défausse que pour la poser aussitôt, et jamais avec une seule carte en main.
    2. Si vous voulez, ouvrez. Une fois l'ouverture faite, **posez** des combinaisons et **ajoutez** des cartes à toutes celles de la table. Personne ne les voit encore, et vous pouvez annuler.
    3. **Jetez** une carte : il faut toujours en garder une pour cela, même pour faire rami.
rules_joker =
    **Le joker** remplace n'importe quelle carte, et ne change plus de place une fois posé. { $forme ->
        [moderne] Une combinaison n'en a qu'un.{" "}
       *[livret] {""}
    }{ $echange_joker ->
        [oui] Qui détient la carte remplacée peut l'échanger contre le joker, à son tour{ $forme ->
            [moderne] {" "}et après avoir ouvert. Dans un brelan, il faut d'abord que trois couleurs y soient : la quatrième le libère.
           *[livret] . Dans un brelan ou un carré, toute couleur absente convient.
        }
       *[non] À cette table, on ne le reprend pas.
    }
rules_burning = **La carte brûlée.** Quand on prend la défausse, la carte du dessus de la pioche est retirée sans que personne la voie.
rules_score =
    **Les points.** La donne s'arrête sur un rami, ou à la fin du tour qui vide la pioche. Chacun compte alors sa main : joker 20, figure 10, as 1, les autres leur chiffre. À 100 points, { $rachats ->
        [0] on sort de la partie.
       *[other] on sort de la partie, à moins de **se racheter** ({ $rachats } fois au plus) pour repartir du plus haut total encore sous 100. Le premier rachat verse une mise à la cagnotte, et chaque rachat suivant une de plus.
    } Si tout le monde atteint 100, le plus petit total revient à 99.

    **Les jetons.** La mise vaut { $mise } { $mise ->
        [one] jeton
       *[other] jetons
    }. Chacun en verse une à la cagnotte au début, et une à qui fait rami. La cagnotte revient à la dernière personne en jeu ou, après la donne { $donnes }, { $rachats ->
        [0] au plus petit total.
       *[other] { $revision ->
            [1] au plus petit total.
           *[other] à qui a le moins de rachats (à égalité, au plus petit total).
        }
    }
rules_modern_score =
    **Les points.** La première fois que la pioche est vide, on la refait avec la défausse. La donne s'arrête la seconde fois, ou sur un rami. Chacun compte alors sa main : joker 20, as 11, figure 10, les autres leur chiffre ; 100 pour qui n'a pas ouvert. Un **rami sec**, fait dans le tour même de l'ouverture, double les points des autres.

    **Les jetons.** La mise vaut { $mise } { $mise ->
        [one] jeton
       *[other] jetons
    }. Chacun en verse une à la cagnotte au début, et une à qui fait rami. Après la donne { $donnes }, le plus petit total gagne et prend la cagnotte.
how_to_type = Tapez `pioche` ou `prend`, puis `pose 5 6 7 pique`, `ajoute 4♠ sur 1`,{ $echange_joker ->
        [oui] {" "}`echange 6♦`,
       *[other] {""}
    } `tout` ou `annule`, et enfin `jette roi de cœur`.{ $forme ->
        [moderne] {" "}Pour ouvrir : `ouvre`, ou `pose ♥DRA + 7♠♦♣`. La carte prise sert aussitôt : `prend ajoute V♣`.
       *[other] {""}
    }
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_forme = Forme du jeu
    .value = { $value ->
        [moderne] rami 51 : deux jeux, quatorze cartes
       *[livret] traditionnelle : un jeu, sept cartes
    }
option_mise = Mise
    .value = { $value ->
        [one] { $value } jeton
       *[other] { $value } jetons
    }
option_rachats = Rachats à 100 points
    .value = { $value ->
        [0] aucun
       *[other] { $value } au plus
    }
option_donnes = Nombre de donnes
    .value = { $value } au plus
option_echange_joker = Joker posé
    .value = { $value ->
        [non] il reste sur la table
       *[oui] il s'échange contre la carte qu'il remplace
    }
option_brule = Prendre la défausse
    .value = { $value ->
        [oui] brûle une carte de la pioche, comme en duplicate
       *[non] laisse la pioche intacte
    }

## Controls

ask_first = Vous commencez, avec une carte de plus : touchez celle que vous jetez.
ask_draw = { $bar ->
        [too_many_takes] Personne n'a pioché depuis deux tours de table : il faut piocher.
        [single_card_draws] Avec une seule carte en main, il faut piocher.
        [no_use] Piochez : la carte de la défausse ne vous permet pas { $opened ->
            [yes] de poser
           *[no] d'ouvrir
        }.
       *[none] Piochez, ou prenez { $card } sur la défausse.
    }
ask_opening = { $taking ->
        [yes] Piochez, ou prenez la défausse pour ouvrir avec { $melds }.
       *[no] Vous pouvez ouvrir avec { $melds }. Sinon, touchez la carte à jeter.
    }
ask_build = Choisissez vos combinaisons : il faut { COUNT($least, "point") }, dont une séquence sans joker{ $taking ->
        [yes] , et la carte de la défausse
       *[no] {""}
    }. Vous en êtes à { $points }.
ask_lay = Posez ce que vous voulez, puis touchez la carte à jeter.
ask_discard = Touchez la carte à jeter.
ask_last = Jetez votre dernière carte pour faire rami !
ask_rachat = Vous avez atteint 100 points. Rachetez-vous pour repartir à { $total }, ou quittez la partie et renoncez à la cagnotte ({ COUNT($pot, "jeton") }).
draw_button = Piocher
take_button = Prendre { $card }
discard_label = Jeter { $card }
undo_button = ↩ Annuler la pose
pose_button = { $taking ->
        [yes] Prendre et poser
       *[no] Poser
    } { $melds }
add_button = { $taking ->
        [yes] Prendre et ajouter
       *[no] Ajouter
    } { $cards } au n° { $number } ({ $meld })
joker_as = le joker, comme { $card },
swap_button = Échanger { $card } contre le joker du n° { $number }
sweep_button = { $left ->
        [0] Tout poser : rami !
        [1] Tout poser, sauf la carte à jeter
       *[other] Poser le maximum (il restera { $left } cartes)
    }
open_button = { $taking ->
        [yes] Prendre et ouvrir
       *[no] Ouvrir
    } ({ $points } pts)
build_button = Autre ouverture…
more_button = + { $cards } ({ $points } pts)
fewer_button = ✕ { $cards }
lays_menu = { $taking ->
        [yes] Prendre la défausse et la poser…
       *[no] Poser ou ajouter des cartes…
    }
melds_menu = Ajouter une combinaison…
next_page = Autres choix (page { $page } sur { $pages })…
buy_button = Me racheter ({ $price } { $price ->
        [one] jeton
       *[other] jetons
    })
retire_button = Quitter la partie
unopened = Pas encore d'ouverture à { $points } pour { $who }.
rachats_line = Rachats déjà faits : { $players }.
    .each = { $who } ({ $count })
still_private = Les autres ne verront vos poses que lorsque vous jetterez une carte.

## Narration

antes = Chacun verse { $mise } { $mise ->
        [one] jeton
       *[other] jetons
    } à la cagnotte.
deal = { $deals ->
        [1] { $who } commence en jetant une carte.
       *[other] **Donne { $number } sur { $deals }.** { $who } commence en jetant une carte.
    }
draws = { $who } pioche{ $last ->
        [yes] {" "}la dernière carte : la donne finira avec ce tour
       *[no] {""}
    }.
drawn = Vous tirez { $card }.
takes = { $who } prend { $card } sur la défausse.
lays = { $who } pose { $melds }.
opens = { $who } ouvre avec { $melds }.
adds = { $who } ajoute { $cards } à la combinaison n° { $number }.
swaps = { $who } place { $cards } dans la combinaison n° { $number } et y prend le joker.
discards = { $who } jette { $card }.
reshuffled = La pioche est vide : on la refait avec la défausse, pour la seule fois de la donne.
stock_ran_out = La pioche est vide : la donne s'arrête sans rami.
rami = **Rami !** { $who } reçoit { $mise } { $mise ->
        [one] jeton
       *[other] jetons
    } { $losers ->
        [one] de son adversaire
       *[other] de chaque adversaire
    }.
rami_sec = **Rami sec !** { $who } reçoit { $mise } { $mise ->
        [one] jeton
       *[other] jetons
    } { $losers ->
        [one] de son adversaire
       *[other] de chaque adversaire
    }, et les points comptent double.
counts = { $who } garde { $cards } : +{ $points }, total { $total }.
never_opened = { $who } n'a pas ouvert : +{ $points }, total { $total }.
spared = Tout le monde atteint 100 : { $who }, au plus petit total, { $count ->
        [one] revient
       *[other] reviennent
    } à { $total }.
eliminated = { $who } atteint { $limit } points sans pouvoir se racheter, et sort de la partie.
must_choose = { $who } { $count ->
        [one] atteint { $limit } points et doit
       *[other] atteignent { $limit } points et doivent
    } se racheter ou quitter la partie.
choice_noted = C'est noté : vous { $buys ->
        [yes] vous rachetez
       *[no] quittez la partie
    }. Les choix seront dévoilés ensemble.
buys_back = { $who } se rachète pour { $price } { $price ->
        [one] jeton
       *[other] jetons
    } et repart à { $total }.
retires = { $who } ne se rachète pas et sort de la partie.
cagnotte = { $who } { $count ->
        [one] remporte
       *[other] se partagent
    } la cagnotte de { COUNT($amount, "jeton") }.
last_standing = Il ne reste qu'une personne en jeu.
deals_played = { $deals ->
        [one] La donne est jouée
       *[other] Les { $deals } donnes sont jouées
    } : { $rachats ->
        [yes] qui a le moins de rachats l'emporte, puis le plus petit total.
       *[no] le plus petit total l'emporte.
    }

## Refusals

first_turn_is_a_discard = Qui commence la donne ne fait que jeter une carte.
draw_first = Commencez par piocher, ou par prendre la carte de la défausse.
already_drawn = Vous avez déjà votre carte pour ce tour : posez si vous voulez, puis jetez.
nothing_to_undo = Vous n'avez rien posé à ce tour, et une carte piochée ou prise ne se rend pas.
too_many_takes = Les { $turns } derniers tours ont tous commencé par la défausse : il faut piocher.
single_card_draws = Avec une seule carte en main, on ne prend pas la défausse : piochez.
only_the_top_discard = Seule la carte du dessus de la défausse peut être prise : { $card }.
take_then_lay = Tapez d'abord `prend` tout seul : vous poserez ensuite.
taken_card_is_tabled = On ne prend { $card } que pour poser cette carte dans le même coup{ $opened ->
        [yes] , en combinaison ou en ajout : `prend pose …` ou `prend ajoute …`.
       *[no] , dans son ouverture : `prend ouvre` ou `prend pose …`.
    }
take_adds_two_at_most = En prenant la défausse, on n'ajoute qu'une ou deux cartes ; les autres peuvent suivre.
taken_card_stays = Vous venez de prendre { $card } : jetez une autre carte.
meld_too_short = Une combinaison compte au moins trois cartes.
one_joker_a_meld = Une combinaison n'a qu'un joker.
set_repeats_a_suit = Dans un brelan ou un carré, une couleur ne figure qu'une fois.
set_too_long = Un carré compte quatre cartes, joker compris : jamais cinq.
ace_is_low = L'as va avant le 2, jamais après le roi.
ace_in_the_middle = L'as commence ou termine une séquence : il ne va pas entre le roi et le 2.
not_a_meld = { $cards } : ces cartes ne sont ni de même valeur, ni à la suite dans une couleur.
opening_too_low = Une ouverture vaut au moins { COUNT($least, "point") }, posés d'un coup ; celle-ci en fait { $points }.
opening_needs_a_pure_run = Une ouverture doit compter une séquence sans joker.
open_first = Il faut avoir ouvert, à { COUNT($points, "point") }, pour toucher aux combinaisons de la table.
cannot_open = Votre main ne permet pas d'ouvrir : il faut 51 points, dont une séquence sans joker, et garder une carte à jeter.
nothing_to_lay = Vous n'avez rien à poser, sinon peut-être un joker : dites alors où.
keep_a_discard = Gardez une carte : on ne fait rami qu'en jetant la dernière.
no_such_meld = { $count ->
        [0] Il n'y a encore aucune combinaison sur la table.
        [one] La seule combinaison de la table porte le numéro 1.
       *[other] Les combinaisons de la table sont numérotées de 1 à { $count }.
    }
does_not_fit = On ne peut pas ajouter ainsi { $cards } au n° { $number } ({ $meld }).
fits_nowhere = Aucune combinaison de la table n'accepte { $cards }.
swap_instead = Le joker tient déjà cette place. Pour l'échanger, tapez `{ $move }`.
buys_no_joker = Aucun joker de la table ne remplace { $cards }.
jokers_stay = À cette table, un joker posé ne se reprend pas.
no_joker_there = Il n'y a pas de joker dans le n° { $number }.
not_the_jokers_card = Ce joker ne s'échange que contre { $wanted }.
joker_needs_the_fourth_suit = Le joker d'un brelan ne se reprend qu'avec la quatrième couleur : ajoutez d'abord la troisième.
choose_rachat = La donne est finie : tapez `rachat` pour rester en jeu, ou `sans rachat`.
no_rachat_now = On ne se rachète qu'après une donne, à partir de 100 points.

## Text form and picture

deal_line = { $deals ->
        [1] Cagnotte : { $pot }.
       *[other] Donne { $number } sur { $deals }. Cagnotte : { $pot }.
    }
seat_line = { $who } : { $cards }, total { $total }{ $stack ->
        [0] {""}
        [one] , 1 jeton
       *[other] , { $stack } jetons
    }{ $rachats ->
        [0] {""}
        [one] , 1 rachat
       *[other] , { $rachats } rachats
    }.
out_line = { $who } : hors jeu, total { $total }.
shown_line = Dernière main comptée { DE($who) } : { $cards }.
piles_line = Pioche : { $stock }. Défausse, en partant du dessus : { $discards }
meld_line = N° { $number } : { $cards }
step_line = { $step ->
        [first] Le premier tour se limite à jeter une carte.
        [draw] Le tour commence : il faut piocher ou prendre la défausse.
       *[lay] Le tour est entamé : il reste à poser, au choix, et à jeter.
    }
stock_caption = Pioche
discards_caption = Défausse
deal_caption = { $deals ->
        [1] Cette donne
       *[other] Donne { $number }/{ $deals }
    }
cagnotte_caption = Cagnotte { $pot }
legend = cartes
    .points = points
stack_caption = Vos jetons { $stack }
points_caption = { $cards } · { $total } { $total ->
        [one] pt
       *[other] pts
    }
out_caption = hors jeu
empty_caption = Rien n'est encore posé. Deux exemples :
run_caption = Une séquence
    .more = { $modern ->
        [yes] 10 + 10 + 10 = 30 points
       *[no] à la suite, d'une couleur
    }
set_caption = Un brelan
    .more = { $modern ->
        [yes] 7 + 7 + 7 = 21 points
       *[no] de même valeur
    }
goal_caption = Pour ouvrir : 51 points, dont une séquence sans joker
showdown_caption = { $deals ->
        [1] Fin de la donne
       *[other] Fin de la donne { $number }
    }{ $limit ->
        [0] {""}
       *[other] {" "}· limite : { $limit } points
    }
rami_caption = Rami !

## Reasons

why_buy_back = Le rachat vous garde en lice, à { $total }, pour une cagnotte de { COUNT($pot, "jeton") }.
why_draw = { $useless ->
        [yes] { $card } ne vous fait aucune combinaison : tentez la pioche.
       *[no] Avec { $card }, vous n'auriez pas moins de cartes à caser : tentez la pioche.
    }
why_take = { $at ->
        [0] Avec { $card }, vous pouvez poser { $meld }.
       *[other] { $card } a sa place dans la combinaison n° { $at }.
    }
why_take_swap = Avec { $card }, vous pouvez reprendre le joker de la combinaison n° { $at }.
why_take_joker = Un joker remplace n'importe quelle carte : ne le laissez pas passer.
why_take_pair = Avec { $card }, il ne manque qu'une carte à une combinaison, et vous n'avez pas vu passer { $outs }.
why_goes_out = Ainsi, vous videz votre main dès ce tour : rami !
why_open = Ouvrez sans attendre : finir la donne sans avoir ouvert coûte { COUNT($points, "point") }.
why_swap = Votre { $card } vous rapporte le joker, qui remplace n'importe quelle carte.
why_lay_now = La donne peut finir bientôt : cette pose ôte { COUNT($points, "point") } de votre main.
why_lay = Cette pose ôte de votre main { COUNT($points, "point") } de pénalité.
why_alone = { $card } ne va avec aucune de vos cartes à caser{ $points ->
        [0] .
       *[other] , et coûterait { COUNT($points, "point") }.
    }
why_dead = { $card } attend pour rien : vous avez déjà vu passer { $outs }.
why_keeps = Sans { $card }, une combinaison peut encore venir de { COUNT($count, "carte") }{ $listed ->
        [yes] {"\u00A0"}: { $outs }.
       *[no] .
    }
why_costliest = Joker à part, aucune de vos cartes à caser ne coûterait plus que { $card } : { COUNT($points, "point") }.
why_hold_back = { $why } Vos poses peuvent attendre : tant qu'elles sont en main, personne ne s'en sert.
why_missed_rami = Vous pouviez faire rami dès ce tour.
why_joker_thrown = Vous avez jeté un joker, qui remplace n'importe quelle carte.
why_had_a_place = { $card } avait sa place dans une combinaison.
why_unlaid = La fin de la donne approchait, et vous avez gardé { COUNT($points, "point") } que vous pouviez poser.
why_feeds = Cette carte fait une combinaison à { $who }, qui avait pris { $cards }.
why_idle_take = { $card } ne vous rapprochait d'aucune combinaison, et cette prise vous a coûté une pioche.
why_fewer = { $better } laisse environ { COUNT($count, "carte") } de moins à caser que { $worse }.
