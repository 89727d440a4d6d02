name = L'âne
aliases = âne, jeu de l'âne, bonnet d'âne, donkey
pitch = Montez les quatre couleurs de l'as au roi, bloquez vos voisins, et laissez le bonnet d'âne à qui garde le plus de cartes.
rules =
    **But.** Vider sa main avant les autres. Les 52 cartes sont distribuées, et les quatre as commencent chacun une pile.

    **À votre tour**, posez { $par_tour ->
        [toutes] chaque carte
       *[une] une seule carte
    } qui continue une pile dans sa couleur : le 2 sur l'as, le 3 sur le 2, et ainsi jusqu'au roi. Si vous le pouvez, vous le devez ; sinon, vous passez.

    **La fin.** Dès qu'une main est vide, on compte les cartes des autres. Qui en a le plus est l'âne.

    **Ce qui se fait tout seul.** { $par_tour ->
        [toutes] Tout : comme il n'y a rien à décider, le premier geste joue toute la partie.
       *[une] Une fois la partie lancée, la table passe pour vous, et pose { $carte_forcee ->
            [clic] votre dernière carte.
           *[auto] votre carte si c'est la seule possible.
        }
    }

    **Un conseil**, quand vous avez le choix : faites monter les couleurs où vous avez de grosses cartes, et gardez le plus longtemps possible celles qui bloquent les autres.
how_to_type = { $par_tour ->
        [toutes] Tapez `joue` pour poser toutes vos cartes jouables, ou `passe`.
       *[other] Tapez une carte (`5♥`, `5 cœur`, `dame de pique`) ou `passe`.
    }
score = { $score ->
        [0] main vide
        [one] 1 carte en main
       *[other] { $score } cartes en main
    }

option_par_tour = À chaque tour
    .value = { $value ->
        [toutes] toutes les cartes jouables
       *[une] une seule carte
    }
option_carte_forcee = Une seule carte jouable
    .value = { $value ->
        [clic] on la pose soi-même, sans rien révéler
       *[auto] la table la pose et le dit
    }

ask_ahead = Vous pouvez choisir vos prochaines cartes d'avance, en secret.
ask_card = Quelle pile continuez-vous ?
ask_passe = Aucune de vos cartes ne continue une pile.
ask_joue = Chacun pose tout ce qu'il peut : un geste suffit pour toute la partie.
passe_button = Passer
joue_button = Jouer la partie

dealt = Les cartes sont distribuées, et les quatre as commencent les piles.
plays = { $who } pose { $cards }.
must_play = { $who } pose { $cards }, sa seule carte jouable.
passes = { $who } passe.
ends = { $who } a posé sa dernière carte. { $count ->
        [one] Le bonnet d'âne revient à { $donkeys }.
       *[other] { $donkeys } se partagent le bonnet d'âne.
    }

all_go_together = À cette table, toutes les cartes jouables partent ensemble : tapez `joue`.
one_card_a_turn = On ne pose qu'une carte par tour : dites laquelle.
must_play_if_able = On ne passe pas quand on peut jouer, et vous avez { $cards }.
must_continue_a_pile = Trop tôt pour { $card } : sa pile attend { $awaited }.

piles_line = Sur les piles : { $tops }. Cartes attendues : { $awaited }.
awaits_caption = puis { $card }
complete_caption = finie
donkey_caption = Bonnet d'âne pour

## Reasons

card = carte
why_push = Poussez cette pile : pour que votre { $last } parte, les autres doivent encore y poser { COUNT($count, "carte") }.
why_king = Un roi termine sa pile : il ne libère aucune carte chez les autres.
why_own_next = Après { $card } vient votre propre { $following } : les autres n'y gagnent rien.
why_block = Vous gardez ainsi { $card }, qui bloque { COUNT($count, "carte") } chez les autres et aucune chez vous.
why_unblocks = { $card } bloquait { COUNT($count, "carte") } chez les autres, et aucune chez vous.
