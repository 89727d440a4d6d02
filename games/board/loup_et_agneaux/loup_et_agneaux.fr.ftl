name = Le loup et les agneaux
aliases = loup, le loup et l'agneau, loup et brebis, loup et moutons, wolf and sheep, fox and hounds
pitch = Cinq agneaux avancent en rang pour coincer le loup. Une seule brèche, et il file !
rules =
    **But.** Sur le damier, cinq agneaux tentent d'enfermer un loup. Ils gagnent si le loup ne peut plus bouger. Le loup gagne s'il atteint la rangée du dernier agneau, car plus aucun ne peut alors l'arrêter, ou si les agneaux ne peuvent plus bouger.

    **Se déplacer.** Chacun à son tour fait un pas en diagonale, vers une case foncée libre. **Les agneaux ne reculent jamais** ; le loup va dans les quatre directions. On ne saute pas, on ne prend pas, on ne passe pas son tour.

    **Le départ.** Les agneaux sont sur les cases 46 à 50. Le loup commence, et part de la case de son choix, de 1 à 5 : `3-8` le fait partir de la case 3 pour aller en 8.

    { $manches ->
        [2] **Deux manches.** On échange les rôles après la première. Une manche chacun, et la partie est nulle.
       *[other] {""}
    }
how_to_type = Tapez la case de départ et celle d'arrivée : `3-8`.
score = { $score ->
        [one] { $score } manche
       *[other] { $score } manches
    }

option_manches = Manches
    .value = { $value ->
        [1] une seule
       *[other] deux, en échangeant les rôles
    }

ask_start = Le loup part de la case de son choix, de 1 à 5 : choisissez son premier pas.
ask = { $side ->
        [0] Avancez un agneau, sans laisser de brèche.
       *[1] Où va le loup ?
    }
opens = { $manche ->
        [1] { $loup } joue le loup, et { $agneaux } les agneaux.
       *[other] Seconde manche, on échange : { $loup } joue le loup, et { $agneaux } les agneaux.
    }
slips_through = Le loup est passé : plus aucun agneau ne peut l'arrêter !
penned = Le loup est enfermé !
agneaux_stuck = Les agneaux ne peuvent plus bouger.
wins_manche = { $how } La manche est pour { $who }.
both_played = Les deux manches sont jouées.
second_status = Seconde manche : { $who } a gagné la première.
loup_line = Loup ({ $who }) : { $count ->
        [one] en { $squares }.
       *[other] partira d'une des cases { $squares }.
    }
agneaux_line = Agneaux ({ $who }) : en { $squares }.
role = { $side ->
        [0] agneaux
       *[1] loup
    }

## Reasons

why_way_out = Après { $move }, une brèche reste à boucher : vous passez en { $count } pas si les agneaux ne la ferment pas.
why_presses = { $move } vient au contact de l'agneau en { $square } : c'est en gênant la ligne qu'on la fait craquer.
why_closes_in = { $move } vous rapproche du troupeau, pour profiter de la première brèche.
why_keeps_room = { $move } recule hors de portée, avec { COUNT($count, "case") } où aller.
why_closes_gap = { $move } referme la brèche par où le loup pouvait passer.
why_hems_in = { $move } ne laisse au loup { $count ->
        [one] qu'une case
       *[other] que { $count } cases
    }, et aucun passage.
why_no_gap = { $move } { $last ->
        [yes] fait avancer un agneau de la dernière rangée
       *[no] avance
    } sans ouvrir de passage au loup.
why_leaves_gap = { $move } laisse une brèche : le loup est à { $count } pas de passer.
why_together = { $move } garde vos agneaux groupés sur deux rangées, prêts à se couvrir.
