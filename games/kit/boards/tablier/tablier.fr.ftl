rules_race =
    **But.** Faire le tour du tablier avec ses { $dames } dames, { $fin ->
        [rentree] et les réunir toutes sur les flèches 19 à 24 avant l'adversaire.
       *[sortie] puis les sortir toutes avant l'adversaire.
    } Les deux camps tournent dans le même sens. Chacun compte les flèches à partir de son **talon**, sa pile de départ, qui est le 1 : celui de l'adversaire est donc votre 13.

    **Un tour.** Lancez deux dés. Chacun fait avancer une dame ; la même peut prendre les deux, si elle peut se poser entre-temps.
    - { $doublets ->
        [premier] Un double se joue quatre fois à votre premier tour, puis deux fois seulement.
       *[toujours] Un double se joue quatre fois.
    }
    - **Une seule dame suffit à fermer une flèche** à l'adversaire, et rien ne se prend. Étalez les vôtres devant lui : six flèches de suite font un mur.
    - On joue autant de dés que possible. S'il faut choisir entre les deux, c'est le plus fort.

    **Le postillon.** Votre première dame, marquée P, part seule. Les autres attendent qu'elle ait atteint ou dépassé la flèche { $postillon }.{ $fin ->
        [rentree] {""}
       *[sortie] {"\u000A\u000A"}**La sortie.** Quand toutes vos dames sont sur les flèches 19 à 24, un dé qui en mène une juste à 25 la sort. Un dé trop fort ne sort que la plus reculée.
    }

rules_buttons = **Jouer.** Le bouton `12→17 (5)` avance une dame de la flèche 12 à la 17 avec le 5. Vous pouvez tout reprendre jusqu'à **Valider**. Un coup forcé est joué pour vous.
rules_picture = **Sur l'image**, le dernier coup est en doré et le vôtre, en cours, en bleu : un pointillé mène à chaque dame jouée, qui est cerclée. Une pile de plus de quatre dames porte son nombre.

option_dames = Dames par camp
    .value = { $value } dames
option_doublets = Doubles
    .value = { $value ->
        [premier] joués quatre fois au premier tour seulement
       *[toujours] toujours joués quatre fois
    }
option_postillon = Postillon
    .value = libère les autres dames dès la flèche { $value }
option_fin = Pour gagner
    .value = { $value ->
        [rentree] réunir ses dames sur les flèches 19 à 24
       *[sortie] sortir toutes ses dames
    }

## Controls

ask_first = À jouer : **{ $left }**. Quelle dame avancez-vous ?
ask_forced = Joué d'office, faute de choix : { $play }. Reste à jouer : **{ $left }**.
ask_next = Déjà fait : { $play }. Reste à jouer : **{ $left }**.
ask_validate = Votre coup : **{ $play }**. Vous validez ?
off = { $origin }→sortie
enter = barre→{ $target }
hop = { $hop } ({ $die })
hop_by_puissance = { $hop } ({ $die }, par puissance)
undo = ↩ { $hop }
validate = ✓ Valider
pass = Passer

## Narration

plays = { $who } joue { $told ->
        [yes] { $play }
       *[no] { $dice } : { $play }
    }{ $lost ->
        [0] .
        [one] {" "}(un dé injouable).
       *[other] {" "}({ $lost } dés injouables).
    }
cannot_play = { $who } { $told ->
        [yes] ne peut
       *[no] fait { $dice } et ne peut
    } rien jouer.
wins = { $who } { $fin ->
        [rentree] rentre
       *[sortie] sort
    } sa dernière dame !
too_long = Personne n'a fini en { $throws } lancers. Le chemin qui reste décide : { COUNT($least, "flèche") } contre { $most }.

## Refusals

no_dame = Vous n'avez pas de dame à jouer sur la flèche { $fleche }.
forward_only = Une dame ne peut qu'avancer, vers les numéros plus grands.
closed = La flèche { $fleche } est fermée : l'adversaire l'occupe.
not_all_home = On ne sort une dame que lorsque toutes sont sur les flèches 19 à 24.
not_the_dice = Ce coup ne correspond pas aux dés : vous avez { $numbers } à jouer.
no_pause = Une dame qui prend plusieurs dés doit se poser après chacun, et l'adversaire ferme le passage.
rearmost_first = Un dé trop fort ne peut sortir que votre dame la plus reculée.
play_all = { $count ->
        [one] Vous pouvez jouer un dé : on ne passe pas.
       *[other] Vous pouvez jouer { $count } dés : il faut le faire, en un seul coup.
    }
higher_number = Un seul des deux dés peut se jouer : ce doit être le plus fort, le { $die }.
postillon_first = Seul le postillon peut bouger tant qu'il n'a pas atteint ou dépassé la flèche { $post }.
ends_at_once = La partie s'arrête dès que votre dernière dame est rentrée : on ne joue rien après.

## Text form and picture

numbering = Les flèches sont comptées depuis le talon { DE($who) }.
side_line = { $who } : { $stacks }.
stack = { $count } en { $fleche }
on_bar = { $count } sur la barre
borne_off = { $count ->
        [one] { $count } sortie
       *[other] { $count } sorties
    }
dice_line = Dés { DE($who) } : { $dice }.
postillon_line = Le postillon { DE($who) } doit atteindre ou dépasser la flèche { $post } pour libérer les autres dames.
to_go = { $count ->
        [0] tour bouclé
        [one] reste { $count } flèche
       *[other] reste { $count } flèches
    }
start = départ →
home = ← arrivée
their_start = ← départ adverse
their_home = arrivée adverse →

## Advice

pip = flèche
men = { $count ->
        [0] aucune dame
        [one] une dame
       *[other] { $count } dames
    }
why_bears_off = { $play } sort { $left ->
        [0] tout ce qu'il vous reste.
       *[other] { men }, quand un autre coup en sortirait moins.
    }
why_bears_off_fewer = { $play } ne sort { $count ->
        [0] aucune dame.
        [one] qu'une dame.
       *[other] que { men }.
    }
why_comes_home = { $play } rentre { men } dans les six dernières flèches{ $left ->
        [0] , où elles sont désormais toutes.
       *[other] {" "}: il en reste { $left } à rentrer.
    }
why_stays_out = { $play } laisse { $left } de vos dames hors des six dernières flèches.
why_rear = { $play } fait partir { men } de la { $fleche }, votre flèche la plus reculée : ce sont les traînardes qui vous retardent.
why_lags = { $play } laisse { men } à la traîne sur la flèche { $fleche }.
why_wall = Après { $play }, vous fermez { $closed ->
        [6] les
       *[other] { $closed } des
    } six flèches devant { $count ->
        [one] la dame adverse
       *[other] les { $count } dames adverses
    } de la { $fleche }.
why_thin_wall = Après { $play }, { $closed ->
        [0] chaque dame adverse a ses six flèches ouvertes devant elle.
       *[other] vous fermez au plus { $closed } des six flèches devant une dame adverse.
    }
why_escapes = { $play } vous dégage de la flèche { $fleche }, devant laquelle { $closed } flèches sur six vous sont fermées.
why_shut_in = { $play } laisse { men } face à un mur : { $closed } flèches fermées sur six{ $closed ->
        [6] .
       *[other] , ou plus.
    }
why_spreads = Une dame suffit à fermer une flèche : après { $play }, vous en tenez { $count } sur la route de l'adversaire.
why_opens_road = Après { $play }, vous ne tenez { $count ->
        [0] aucune flèche
        [one] qu'une flèche
       *[other] que { $count } flèches
    } sur la route de l'adversaire.
why_no_gaps = { $play } répartit vos dames sur { $count } des six dernières flèches : un trou gaspille des dés à la sortie.
