ahead = { $by ->
        [level] à égalité
        [slightly] un peu mieux
       *[clearly] nettement mieux
    }
behind = { $by ->
        [slightly] un peu moins bien
       *[clearly] en grande difficulté
    }

why_wins_now = { $move } gagne sur-le-champ.
why_wins = { $shown ->
        [yes] { $move } mène au gain : le robot prévoit { $line }.
       *[no] Après { $move }, le robot voit un gain contre toutes les défenses qu'il a essayées.
    }
why_loses = { $shown ->
        [yes] { $move } perd : { $replies ->
            [1] l'adversaire gagne en jouant « { $line } ».
           *[other] le robot prévoit { $line }.
        }
       *[no] Après { $move }, le robot voit un gain pour l'adversaire.
    }
why_holds_out = Le robot ne voit pas d'issue contre le meilleur jeu : { $move } résiste le plus longtemps.
why_draws = { $move } termine la partie par une nulle.
why_only_defence = { $move } est le seul bon coup : d'après le robot, tout autre est une erreur nette.
why_standing = D'après le robot, vous êtes { $high } après { $better }, et { $low } après { $worse }.

## Captures

why_takes = { $move } { $gives ->
        [yes] prend { $taken } et rend { $given }
       *[no] gagne { $taken }
    }{ $replies ->
        [0] .
       *[other] {"\u00A0"}: le robot prévoit { $line }.
    }
why_gives = { $move } perd { $given }{ $takes ->
        [yes] {" "}contre { $taken }
       *[no] {""}
    } : le robot prévoit { $line }.
why_trades = { $move } échange { $given } contre { $taken } ({ $line }){ $ahead ->
        [yes] , et les échanges vous profitent puisque vous menez.
       *[no] , sans rien perdre.
    }
