name = Backgammon
aliases = tavla, jeu de backgammon, toutes tables
pitch = Ramenez vos quinze dames et sortez-les avant l'autre. Gare aux dames seules : frappées, elles refont tout le chemin.
rules =
    **But.** Ramener ses 15 dames dans son **jan intérieur**, les flèches 1 à 6, puis les sortir toutes. Chacun va de sa 24 vers sa 1, et les deux camps se croisent : votre 1 est la 24 de l'adversaire.

    **Un tour.** Au début, chacun lance un dé, et le plus fort joue les deux. Ensuite, on lance deux dés. Chacun fait avancer une dame ; la même peut prendre les deux, si elle peut se poser entre-temps.
    - Un double se joue quatre fois.
    - **Deux dames ferment une flèche** à l'adversaire.
    - **Une dame seule est frappée** si l'adversaire s'y pose, même en passant. Elle va sur la **barre**, et doit rentrer avant que toute autre ne bouge : un 1 la met sur la 24, un 6 sur la 19.
    - On joue autant de dés que possible. S'il faut choisir entre les deux, c'est le plus fort.

    **La sortie.** Quand toutes vos dames sont de 1 à 6, un dé en sort une de la flèche qui porte son numéro. Un dé trop fort sort la plus reculée. Vous pouvez aussi avancer sans sortir.

    **Les points.** La partie vaut 1 point ; 2, un **gammon**, si le perdant n'a sorti aucune dame ; 3, un **backgammon**, s'il en a de plus une sur la barre ou dans le jan intérieur du gagnant. { $points ->
        [1] On ne joue qu'une partie, { $videau ->
            [oui] et le videau ne sert donc pas.
           *[non] sans videau.
        }
       *[other] Le match se joue en { $points } points{ $videau ->
            [non] , sans videau.
           *[oui] .{"\u000A\u000A"}**Le videau.** Avant de lancer, vous pouvez proposer de **doubler** l'enjeu. L'adversaire refuse, et perd l'enjeu actuel ; ou il accepte, et lui seul pourra redoubler. Les points de la partie sont multipliés par le videau. **Règle de Crawford** : la première fois qu'un joueur arrive à un point du but, la partie suivante se joue sans videau. Ni beaver, ni règle de Jacoby, ni double automatique. Ici, on ne double pas si l'enjeu suffit déjà pour gagner le match.
        }
    }
rules_table =
    **Jouer.** Le bouton `13→8 (5)` avance une dame de la flèche 13 à la 8 avec le 5 ; ✱ marque une frappe. Vous pouvez tout reprendre jusqu'à **Valider**. Un coup forcé est joué pour vous. Les **pips** sont les flèches qui restent à parcourir. Ici, après 1 000 lancers, le camp qui en a le moins gagne une partie simple ; à égalité, on la rejoue.
how_to_type = Tapez tout le coup, départ et arrivée de chaque dame : `24-18 13-11`, `barre-22`, `6-sortie`, ou `24/18* 13/11`.{ $points ->
        [1] {""}
       *[other] { $videau ->
            [oui] {" "}Pour le videau : `double`, `accepte`, `refuse`.
           *[non] {""}
        }
    }
score = { COUNT($score, "point") }

option_points = Longueur du match
    .value = { $value ->
        [1] une seule partie
       *[other] { $value } points
    }
option_videau = Videau, dans un match
    .value = { $value ->
        [oui] on peut doubler l'enjeu
       *[non] on ne double pas
    }

## Narration

opens = { $who } commence, avec { $high } contre { $low }.
new_game = **Partie { $game }{ $crawford ->
        [yes] , sans videau : c'est la règle de Crawford.
       *[no] .
    }**
hits = { $count ->
        [one] Une dame { DE($other) } est frappée, et va
       *[other] { $count } dames { DE($other) } sont frappées, et vont
    } sur la barre.
scores = { $who } { $times ->
        [1] marque
        [2] fait **gammon** et marque
       *[3] fait **backgammon** et marque
    } { COUNT($won, "point") }{ $goal ->
        [1] .
       *[other] {"\u00A0"}: { $own } à { $other }.
    }
too_long = Personne n'a fini en { $throws } lancers. Le chemin qui reste décide : { COUNT($least, "pip") } contre { $most }.
wins = { $who } gagne { $goal ->
        [1] la partie
       *[other] le match en { $goal } points
    } !
shortened = Le match s'arrête sur cette partie : les points décident.

## Refusals

no_dame = Vous n'avez pas de dame à jouer sur la { $bar ->
        [yes] barre
       *[no] flèche { $fleche }
    }.
forward_only = Une dame ne peut qu'avancer, de la 24 vers la 1.
closed = La flèche { $fleche } est fermée : l'adversaire y a au moins deux dames.
not_all_home = On ne sort une dame que lorsque toutes sont sur les flèches 1 à 6.
bar_first = Tant que vous avez une dame sur la barre, il faut la rentrer avant de jouer autre chose.
name_the_stop = Cette dame frappe par un chemin comme par l'autre. Dites où elle se pose : `{ $moves }`.
no_cube = Cette table joue sans videau : il ne sert que dans un match en plusieurs points.
crawford_forbids = C'est la partie Crawford : personne ne double.
nothing_to_gain = L'enjeu suffit déjà pour que vous gagniez le match : vous n'avez rien à doubler.
double_first = Les dés sont lancés : on ne double qu'avant.

## Text form and picture

numbering = Les flèches portent les numéros { DE($who) }, qui va de la 24 vers la 1.
seat_line = { $who } : { COUNT($pips, "pip") } à parcourir{ $goal ->
        [1] .
       *[other] , { COUNT($points, "point") } sur { $goal }.
    }
crawford_line = Partie Crawford : personne ne double.
plate = { COUNT($pips, "pip") }{ $goal ->
        [1] {""}
       *[other] {" "}· { $points }/{ $goal } points
    }
home = jan intérieur →
their_home = jan adverse

## Advice

to_win_match = de gagner le match
men = { $count ->
        [one] une dame
       *[other] { $count } dames
    }
why_hits = { $play } envoie { men } sur la barre : l'adversaire perd { COUNT($pips, "pip") }, et doit d'abord rentrer.
why_no_hit = { $play } ne frappe pas, alors que vous le pouviez.
why_closes = { $play } ferme { $count ->
        [one] la flèche
       *[other] les flèches
    } { $fleches } sur la route de l'adversaire.
why_anchor = { $play } prend une ancre sur la { $fleche } : vos dames y sont à l'abri, et vous pourrez toujours y rentrer.
why_opens = { $play } rouvre la flèche { $fleche }, que vous fermiez à l'adversaire.
why_prime = { $play } dresse un mur de { $count } flèches d'affilée, de la { $first } à la { $last }.
why_safe = Après { $play }, { $count ->
        [0] aucun lancer ne peut
        [one] un seul lancer sur 36 peut
       *[other] seuls { $count } lancers sur 36 peuvent
    } vous frapper.
why_shots = { $play } laisse à l'adversaire { COUNT($count, "lancer") } sur 36 pour vous frapper.
why_runs = { $play } rompt le contact alors que vous menez la course : { $own } pips contre { $other }.
why_runs_behind = { $play } rompt le contact alors que vous êtes derrière, { $own } pips contre { $other } : vous ne pourrez plus frapper.
why_escapes = { $play } dégage { men } du jan adverse{ $left ->
        [0] , où vous n'en avez plus.
       *[other] , avant qu'il ne se referme.
    }
why_builders = { $play } amène { men } en renfort entre la 11 et la 7, à portée des flèches à fermer dans votre jan.
why_splits = { $play } sépare vos dames arrière : elles visent plus de flèches, pour frapper ou prendre une ancre.
why_crosses = { $play } fait { $count ->
        [one] un passage
       *[other] { $count } passages
    } d'un quart du tablier au suivant : c'est ainsi qu'on rentre sans gaspiller de dés.
why_double = Vous gagnez cette partie environ { $win } fois sur 100 : { $cashes ->
        [yes] doublez, l'adversaire devrait refuser.
       *[no] à ce score, c'est assez pour doubler, même si l'adversaire peut accepter.
    }
why_free_double = Perdre cette partie vous coûte déjà le match : doubler ne risque rien de plus.
why_wait = Vous gagnez cette partie environ { $win } fois sur 100 : à ce score, ce n'est pas le moment de doubler.
why_too_good = Trop bon pour doubler : l'adversaire refuserait, alors que vous faites gammon environ { $gammon } fois sur 100.
why_take = Vous gagnez encore cette partie environ { $win } fois sur 100 : à ce score, jouer vaut mieux que céder l'enjeu.
why_drop = Vous gagnez cette partie environ { $win } fois sur 100{ $gammon ->
        [0] {""}
       *[other] , et subissez un gammon { $gammon } fois
    } : à ce score, mieux vaut céder l'enjeu que le doubler.
