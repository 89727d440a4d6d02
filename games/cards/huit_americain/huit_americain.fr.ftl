name = Huit américain
aliases = le huit américain, 8 américain, huit, américain
pitch = Même couleur ou même valeur : videz votre main le premier, à coups de 8 qui changent tout et de cartes qui font piocher.
rules =
    **But.** Vider sa main. Chacun reçoit huit cartes, et l'on en retourne une sans pouvoir. On joue avec { $doubled ->
        [yes] deux jeux
       *[no] un jeu
    } de 52 cartes{ $effets ->
        [oui] , jokers compris
       *[non] , sans joker
    }.

    **À votre tour**, posez une carte de la couleur ou de la valeur de la dernière, ou piochez-en une, même si vous pouviez jouer. La carte piochée, et elle seule, peut se poser aussitôt ; sinon, passez. Un **8** se pose sur tout, et vous choisissez la couleur.

    { $effets ->
        [oui] **Les pouvoirs.** Chaque famille a les siens ; voici ceux que nous avons choisis.
            - **Joker** : se pose sur tout, sans changer ce qui est demandé. Le suivant pioche cinq cartes et passe son tour.
            - **2** : le suivant pioche deux cartes et passe son tour.
            - **As** : le suivant doit deux cartes. Il renvoie la dette, grossie de deux, avec un as, l'annule avec un 8, ou la pioche et passe son tour.
            - **7** : le suivant passe son tour.
            - **Valet** : le sens du jeu change ; à deux, il fait comme le 7.
            - **10** : vous rejouez.
       *[non] Aucune autre carte n'a de pouvoir.
    }

    **La manche s'arrête** dès qu'une main est vide, ou après { $most } coups. Les cartes restantes sont des pénalités : { $effets ->
        [oui] joker 50,{" "}
       *[non] {""}
    }huit 32, as 20, figures 10, les autres leur valeur. Après { COUNT($manches, "manche") }, le plus petit total gagne.

    **Nos choix.** On prend deux jeux à partir de cinq joueurs. « Carte ! » est annoncé pour vous. On peut finir sur n'importe quelle carte{ $effets ->
        [oui] , et ce qu'elle fait piocher est pioché avant de compter, sans riposte
       *[non] {""}
    }. La pioche épuisée se refait en battant le tas, sauf sa dernière carte ; s'il ne reste rien, on passe.
how_to_type = Tapez une carte (`5♥`, `5 cœur`), `pioche` ou `passe`. Après un 8, ajoutez la couleur demandée : `8 pique cœur`.
score = { COUNT($score, "point") } de pénalité

option_effets = Pouvoirs des cartes
    .value = { $value ->
        [non] le 8 seulement, sans joker
       *[oui] 8, joker, 2, as, 7, valet et 10
    }

## Controls

wanted = du { $suit }{ $id ->
        [D] {" "}ou une dame
       *[other] {" "}ou un { $rank }
    }
ask = Il faut { $wanted }{ $can ->
        [yes] . Posez une carte, ou piochez.
       *[no] , et vous n'en avez pas : piochez.
    }
ask_drawn = { $can ->
        [yes] Vous pouvez poser { $card } tout de suite, ou passer.
       *[no] Vous ne pouvez pas poser { $card } : passez.
    }
ask_debt = Vous devez { $count } cartes{ $can ->
        [yes] . Un as renvoie la dette et un 8 l'annule ; sinon, piochez.
       *[no] , et vous n'avez ni as ni 8 : piochez.
    }
ask_suit = Quelle couleur demandez-vous ? Entre parenthèses, ce qu'il vous en reste.
draw = { $count ->
        [one] Piocher
       *[other] Piocher { $count } cartes
    }
eight_button = { $card } couleur…
draws_button = { $card } +{ $count }
skips_button = { $card } saute
reverses_button = { $card } inverse
again_button = { $card } rejoue

## Narration

dealt = { $manche }Huit cartes chacun. On retourne { $card }.
plays = { $who } pose { $card }{ $effect }{ $left ->
        [0] , sa dernière carte !
        [1] . **« Carte ! »**
       *[other] .
    }
names = { $cancels ->
        [yes] , annule la dette
       *[no] {""}
    } et demande du { $suit }
threatens = {""} : { $who } doit { $count } cartes
reverses = {""} : le sens change
again = {" "}et rejoue
skips = {""} : { $who } passe son tour
draws = { $who } { $count ->
        [0] n'a plus rien à piocher
        [one] pioche une carte
       *[other] pioche { $count } cartes
    }{ $skipped ->
        [yes] {" "}et passe son tour
       *[no] {""}
    }.
you_draw = Vous piochez { $cards }.
remade = La pioche est vide : on bat le tas pour la refaire.
counted = { $stalled ->
        [yes] La manche s'arrête après { $most } coups.{" "}
       *[no] {""}
    }Pénalités : { $held }.

## Refusals

draw_first = On ne passe qu'après avoir pioché : posez une carte, ou tapez `pioche`.
one_draw = On ne pioche qu'une carte : posez-la si elle convient, ou tapez `passe`.
only_drawn = Après avoir pioché, seule la carte piochée ({ $card }) peut se poser.
answer_the_ace = Vous devez { $count } cartes : seul un as ou un 8 vous en dispense. Sinon, piochez.
no_match = { $card } ne se pose pas ici : il faut { $wanted }.
name_a_suit = Un 8 demande une couleur : tapez par exemple `{ $card } cœur`.
only_eights_name = Une seule carte à la fois, et seul un 8 demande une couleur.

## Text form and picture

pile_line = Sur le tas : { $card }. Il faut { $wanted }. Pioche : { COUNT($stock, "carte") }.
turn_line = { $who } joue{ $debt ->
        [0] {""}
       *[other] {" "}et doit { $debt } cartes
    }, puis { $next }.
wanted_caption = À fournir
or_caption = ou
debt_caption = { $count } cartes à piocher
answers_caption = sauf as ou 8
next_caption = Ensuite
reversed_caption = Sens inversé
held_note = { COUNT($count, "carte") }

## Reasons

why_out = C'est votre dernière carte : la manche s'arrête, sans pénalité pour vous.
why_saves = Vous gardez ainsi { $card }, qui se posera sur tout quand vous en aurez plus besoin.
why_passes_on = Vous ne piochez rien, et c'est { $who } qui doit { $count } cartes.
why_cancels = Le 8 vous évite de piocher { $count } cartes.
why_again = Vous rejouez aussitôt, et { $card } peut suivre.
why_holds_up = { $who } n'a plus que { COUNT($count, "carte") }, et vous l'empêchez ainsi de jouer tranquillement.
why_loads = { $who } { $sure ->
        [yes] pioche { $count } cartes et passe son tour.
       *[no] devra piocher { $count } cartes, à moins d'avoir un as ou un 8.
    }
why_in_time = { $who } n'a plus que { COUNT($count, "carte") } : c'est le moment de vous défaire de ces { $points } points.
why_longest = Le jeu continue à { $suit }, où il vous reste { COUNT($count, "carte") } : vous n'avez pas plus long.
why_keeps = Vous gardez { $card } pour le moment où rien d'autre ne se posera.
why_sole = { $drawn ->
        [yes] La carte piochée se pose : autant ne pas la garder.
       *[no] C'est votre seule carte jouable, et elle vous évite de piocher.
    }
why_dearest = Aucune de vos cartes jouables ne coûte plus cher en fin de manche : { $points } points.
why_could_play = Vous pouviez poser { $card }, et avoir une carte de moins.
why_void = Vous demandiez du { $suit } sans en avoir.
why_caught = { $who } allait finir, et vous gardiez { $card }, qui coûte { $points } points.
why_wasted = Une carte ordinaire suffisait ici, alors que { $card } se pose sur tout.
