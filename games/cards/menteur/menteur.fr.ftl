name = Menteur
aliases = le menteur, tu mens, bluff, cheat, liar, i doubt it
pitch = « Cœur », dites-vous en posant un pique. Videz votre main à coups de bluff, et criez « Menteur ! » au bon moment.
rules =
    **But.** Vider sa main. Les { $paquet } cartes sont distribuées, et seule leur couleur compte : pique, cœur, trèfle ou carreau.

    **Ouvrir un tas.** { $premiere ->
        [visible] Posez la carte de votre choix, face visible : elle fixe la couleur du tas, et ne se conteste pas.
       *[cachee] Posez une carte face cachée et annoncez une couleur, la vraie ou une autre.
    }

    **À votre tour**, deux possibilités, et l'on ne passe pas :
    - poser une carte face cachée, en prétendant qu'elle est de la couleur annoncée ;
    - dire « Menteur ! » au joueur précédent. On retourne sa carte, et elle seule. S'il a menti, il ramasse tout le tas ; sinon, c'est vous.
    Qui a ramassé ouvre le tas suivant{ $premiere ->
        [visible] .
       *[cachee] , en annonçant une autre couleur.
    }{ $accusation ->
        [tous] {" "}Tout le monde peut accuser, même hors de son tour, tant que le joueur suivant n'a pas joué.
       *[suivant] {""}
    }

    **Votre dernière carte** est toujours retournée : si elle est de la bonne couleur, vous gagnez ; sinon, vous ramassez. Les autres sont classés selon les cartes qui leur restent.

    **La partie s'arrête** à { $poses } cartes posées. La dernière peut encore être contestée, puis la plus petite main l'emporte.
how_to_type = Tapez une carte (`7♠`, `7 pique`), `menteur` ou `accepte`. Pour ouvrir un tas, ajoutez la couleur annoncée : `7 pique annonce cœur`.
score = { $score ->
        [0] main vide
        [one] 1 carte en main
       *[other] { $score } cartes en main
    }

option_premiere = Première carte d'un tas
    .value = { $value ->
        [visible] face visible
       *[cachee] face cachée
    }
option_poses = Durée
    .value = { $value } cartes posées au plus
option_accusation = Qui peut dire « Menteur ! »
    .value = { $value ->
        [tous] tout le monde
       *[suivant] le joueur suivant
    }

## Controls

ask_ahead = Vous pouvez choisir en secret votre prochaine carte pour ce tas. Vous la poserez alors sans accuser personne.
ask_claim = Vous ouvrez un tas : quelle couleur annoncez-vous ?
ask_card = Vous annoncez { $suit } : quelle carte posez-vous, face cachée ?
ask_face_up = Vous ouvrez un tas, face visible : votre carte fixe la couleur.
ask_turn = { $who } annonce { $suit }. Posez une carte face cachée (seule sa couleur compte), ou criez « Menteur ! »
ask_last = { $who } annonce { $suit }. Posez votre dernière carte, qui sera retournée, ou criez « Menteur ! »
ask_follow = { $who } ouvre à { $suit }. Posez une carte, face cachée.
ask_final = { $who } annonce { $suit }, et c'est la dernière carte de la partie. Y croyez-vous ?
ask_call = { $who } annonce { $suit }. Ce n'est pas votre tour, mais vous pouvez crier « Menteur ! »
card_button = { $card } ({ $true ->
        [yes] vrai
       *[no] bluff
    })
claim_label = Poser { $card }, annoncer { $suit }
menteur_button = Menteur !
accepte_button = J'y crois
cards_to_go = { $count ->
        [one] Plus qu'une carte à poser avant la fin.
       *[other] Plus que { $count } cartes à poser avant la fin.
    }

## Narration

dealt = Les { COUNT($count, "carte") } sont distribuées.
opens = { $who } ouvre un tas et annonce { $suit }.{ $left ->
        [1] {" "}Plus qu'une carte en main !
       *[other] {""}
    }
opens_face_up = { $who } ouvre un tas avec { $card } : on joue { $suit }.
lays = { $who } pose une carte : « { $suit } ».{ $left ->
        [1] {" "}Plus qu'une en main !
       *[other] {""}
    }
called_false = { $caller } accuse { $who } : « Menteur ! » C'était { $card }, bien vu : { $who } ramasse { $count ->
        [one] sa carte
       *[other] { $count } cartes
    }.
called_true = { $caller } accuse { $who } : « Menteur ! » C'était bien { $card } : { $caller } ramasse { $count ->
        [one] la carte
       *[other] { $count } cartes
    }.
last_card_false = { $who } retourne sa dernière carte : { $card }, et l'on jouait { $suit }. { $who } ramasse { COUNT($count, "carte") }.
last_card_true = { $who } retourne sa dernière carte : { $card }, c'est la bonne couleur !
you_pick_up = Vous ramassez { $cards }.
accepts = { $who } ne conteste pas la dernière carte.
goes_out = { $who } a vidé sa main.
limit_reached = La limite de { COUNT($count, "carte") } posées est atteinte : la plus petite main l'emporte.

## Refusals

nothing_to_call = Le tas est vide : il n'y a personne à accuser.
laid_face_up = Cette carte a été posée face visible : elle ne se conteste pas.
no_passing = On ne passe pas : posez une carte, vraie ou fausse, ou dites `menteur`.
no_more_cards = La dernière carte de la partie est posée : répondez `menteur` ou `accepte`.
name_a_suit = Pour ouvrir un tas, annoncez aussi une couleur : `{ $card } annonce { $suit }`.
another_suit = Le tas précédent était à { $suit } : annoncez une autre couleur.
same_suit = Ce tas se joue à { $suit } : on ne peut rien annoncer d'autre.
card_sets_the_suit = Cette carte se pose face visible : elle annonce forcément { $suit }.

## Text form and picture

pile_line = Le tas compte { $count ->
        [one] 1 carte
       *[other] { $count } cartes
    } et se joue à { $suit }. La dernière vient { DE($who) }.
seen_line = Vous savez qu'il contient { $cards }.
claims_line = Le tas est à ouvrir. Couleurs permises : { $suits }.
says_suit = C'est du { $suit } !
says_last = Ma dernière carte…
picks_up_caption = { $who } ramasse { $count ->
        [one] 1 carte
       *[other] { $count } cartes
    }
wins_caption = { $who } a vidé sa main !
limit_caption = Les { COUNT($count, "carte") } sont posées
smallest_caption = La plus petite main gagne
winners_caption = { $who }
opening_caption = { $who } ouvre le tas
claimed_caption = Annoncé
seen_caption = Dans le tas
lie_stamp = FAUX
truth_stamp = VRAI

## Reasons

card = carte
why_sure_lie = Vous tenez ou avez vu toutes les cartes à { $suit } : { $who } ment.
why_nothing_to_lose = Votre dernière carte est fausse, et serait retournée : seule une accusation peut vous éviter le tas.
why_too_many = Les autres annoncent { $claimed } cartes à { $suit }, et ne pouvaient en avoir que { $unseen } : quelqu'un a menti.
why_stop_them = { $who } n'a plus qu'une carte, et a pu bluffer pour en garder une vraie.
why_known_liar = Sur { $turned } cartes retournées chez { $who }, { $lies } étaient fausses.
why_else_lie = Vous n'avez pas de { $suit } : sans accuser, il vous faudrait mentir.
why_cheap_call = Le tas est petit : une erreur ne coûte que { COUNT($count, "carte") }.
why_accept = La partie s'arrête là, et accuser à tort vous chargerait de { COUNT($count, "carte") }.
why_wins = Votre dernière carte est vraie : elle gagne la partie.
why_true_last = Bluffez maintenant, et gardez { $suit } pour votre dernière carte, qui devra être vraie.
why_longest = Vous avez { $count } cartes à { $suit }, et aucune couleur permise n'est plus longue : aux tours suivants, vous pourrez suivre sans mentir.
why_true = Une carte vraie ne risque rien : qui vous accuse ramasse { COUNT($count, "carte") }.
why_early_bluff = Bluffez tant que cela ne risque que { COUNT($count, "carte") }, et gardez { $suit } pour un plus gros tas.
why_saves = Ce bluff vous garde du { $suit } pour un prochain tour.
why_must_lie = Sans { $suit }, toute carte est un bluff{ $shortest ->
        [yes] {"\u00A0"}: défaites-vous de votre couleur la plus courte.
       *[no] .
    }
why_rash_call = Avec { COUNT($unseen, "carte") } à { $suit } hors de votre vue, le compte ne prouvait rien, et l'accusation risquait { COUNT($count, "carte") }.
why_last_is_false = La dernière carte est toujours retournée : celle-ci vous coûtait à coup sûr { COUNT($count, "carte") }.
why_risky_bluff = Ce bluff risquait un tas de { $count } cartes.
why_spends_truth = Il vous restait alors une dernière carte qui n'est pas à { $suit }, et ne pouvait pas finir ce tas.
