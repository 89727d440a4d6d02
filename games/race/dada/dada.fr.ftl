name = Petits chevaux
aliases = dada, jeu de dada, petits chevaux, chevaux, ludo
pitch = Un 6 pour sortir de l'écurie, un tour de piste sans se faire renvoyer, puis l'escalier marche après marche.
rules =
    **But.** Mener { $chevaux ->
        [1] son cheval
       *[other] { $arrivee ->
            [tous] ses { $chevaux } chevaux
           *[premier] un de ses { $chevaux } chevaux
        }
    } au centre : un tour de piste dans l'ordre des numéros, puis l'escalier de sa couleur.

    **Un tour.** Lancez le dé. Si un seul coup est possible, il est joué pour vous.
    - Il faut **un 6** pour sortir un cheval de l'écurie. C'est lui qui joue le lancer suivant, s'il le peut.
    - Sinon, un cheval avance d'autant de cases que le dé en montre.
    - Tout 6 fait rejouer.

    **Les rencontres.** On ne dépasse aucun cheval, et l'on ne se pose pas sur l'un des siens. Tomber juste sur un cheval adverse le renvoie à l'écurie : aucune case de la piste n'est un refuge.

    **L'escalier.** { $escalier ->
        [libre] Ses marches se comptent comme les autres cases, mais il faut arriver juste au centre.
       *[classique] Il faut arriver juste à son pied, sur la case fléchée de votre couleur ; un dé trop fort ne se joue pas. On monte ensuite avec un 1 sur la marche 1, un 2 sur la marche 2, et ainsi jusqu'à 6 ; un dernier 6 mène au centre.
    } Une marche ne porte qu'un cheval.

    **La fin.** Dès que quelqu'un a gagné, les autres sont classés selon le chemin fait par leurs chevaux.
how_to_type = Tapez la lettre du coup (`A`), la case du cheval (`12`, ou `m3` pour la marche 3) ou `sortie`.
score = { $score ->
        [one] { $score } case parcourue
       *[other] { $score } cases parcourues
    }

option_chevaux = Chevaux par écurie
    .value = { $value ->
        [one] 1 cheval : le dé décide de tout
       *[other] { $value } chevaux
    }
option_arrivee = Pour gagner
    .value = { $value ->
        [tous] mener tous ses chevaux au centre
       *[premier] mener un cheval au centre
    }
option_escalier = Escalier
    .value = { $value ->
        [libre] libre, on monte du nombre du dé
       *[classique] classique, marche après marche
    }

ecurie = écurie
square = case { $number }
step = marche { $number }
centre = centre

## Controls

ask_throw = { $again ->
        [yes] Un 6 fait rejouer : lancez le dé.
       *[no] Lancez le dé.
    }
ask = Le dé donne { $die } : quel cheval jouez-vous ?
button = { $letter } · { $enters ->
        [yes] Sortir un cheval
       *[no] { $origin } → { $target }
    }{ $captures ->
        [yes] {" "}💥 prise
       *[no] {""}
    }
pass_button = Aucun coup : passer

## Narration

throws = { $who } lance le dé : { $die }.
passes = { $who } fait { $die } : { $why }.
hindrance = { $rule ->
        [six_to_enter] il faut un 6 pour sortir
        [step_by_step] il faut un { $needs } pour monter
        [exact_foot] c'est trop, l'escalier est à { COUNT($needs, "case") }
        [exact_centre] c'est trop, le centre est à { COUNT($needs, "case") }
        [own_horse] la case est prise par un de ses chevaux
       *[no_overtaking] un cheval barre la route
    }
enters = { $who } { $announced ->
        [yes] sort
       *[no] fait 6 et sort
    } un cheval{ $captures ->
        [yes] , qui renvoie celui { DE($victim) } à l'écurie !
       *[no] .
    }
advances = { $who } { $announced ->
        [yes] joue son
       *[no] fait
    } { $die } : { $origin } → { $target }{ $captures ->
        [yes] , et renvoie le cheval { DE($victim) } à l'écurie !
       *[no] .
    }
wins = { $who } mène { $all ->
        [yes] son dernier cheval
       *[no] un cheval
    } au centre ! Le chemin parcouru ne classe que les autres.
too_long = Personne n'a gagné en { $throws } lancers : le chemin parcouru décide.

## Refusals

must_move = On ne passe pas quand un cheval peut bouger.
empty_ecurie = Votre écurie est vide.
no_horse_there = Vous n'avez pas de cheval à cet endroit.
six_to_enter = Il faut un 6 pour sortir un cheval, et le dé donne { $die }.
no_overtaking = Un cheval barre la route, et l'on ne dépasse pas.
own_horse = L'un de vos chevaux occupe déjà cette case.
exact_foot = Il faut arriver juste au pied de l'escalier : un { $die } est trop fort pour ce cheval.
exact_centre = Il faut arriver juste au centre : un { $die } est trop fort pour ce cheval.
step_by_step = Ce cheval a besoin d'un { $needs } pour monter, et le dé donne { $die }.
moves_by_the_die = Un { $die } mène ce cheval ailleurs : { $target }.
entered_horse_first = Le cheval qui vient de sortir doit jouer ce lancer.

## Text form

horses_line = { $who } ({ $colour }, sortie en { $entry }, escalier en { $foot }) : { $horses }.
die_line = { $who } a fait { $die }. Coups possibles : { $moves }.

## Advice

moving = { $enters ->
        [yes] un cheval de l'écurie
       *[no] le cheval de la { $origin }
    }
why_captures = Avec { $move }, vous renvoyez un cheval adverse à l'écurie, ce qui lui coûte { COUNT($squares, "case") }.
why_arrives = Avec { $move }, vous arrivez au centre{ $wins ->
        [yes] , et vous gagnez.
       *[no] {" "}: c'est un cheval de moins à y mener.
    }
why_climbs = Avec { $move }, vous montez votre escalier ({ $target }), où aucun cheval ne peut être pris.
why_foot = Avec { $move }, vous tombez pile au pied de votre escalier, ce que seul ce chiffre permet.
why_escapes = Avec { $move }, vous fuyez hors de portée : là où il est, un seul lancer peut le renvoyer à l'écurie.
why_enters = Seul un 6 fait sortir un cheval : profitez-en, vous en aurez un de plus en course.
why_keeps_clear = Avec { $move }, vous arrivez hors de portée d'un lancer adverse, ce qui n'est pas le cas de tous vos coups.
why_chases = Avec { $move }, vous talonnez un cheval adverse, que votre prochain lancer pourrait prendre.
why_leader = Un seul cheval au centre suffit pour gagner : poussez { $move }, le plus avancé des vôtres.
why_into_reach = Avec { $move }, vous arrivez là où un seul lancer peut vous renvoyer à l'écurie.
why_left_in_reach = En jouant { $move }, vous laissez celui de la { $place } à la merci d'un seul lancer.
