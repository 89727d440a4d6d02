why_sheds = { $move } vous fait donner { $given }{ $takes ->
        [yes] {" "}et prendre seulement { $taken }
       *[no] {""}
    } : le robot prévoit { $line }.
why_is_fed = { $move } vous fait prendre { $taken }{ $gives ->
        [yes] {" "}et donner seulement { $given }
       *[no] {""}
    }{ $replies ->
        [0] .
       *[other] {"\u00A0"}: le robot prévoit { $line }.
    }
why_offers = { $move } oblige l'adversaire à prendre.
why_out_of_reach = Après { $move }, aucune réponse ne peut vous obliger à prendre.
why_freer = { $move } vous donne { $count } coups possibles au lieu de { $before } : plus vous avez de choix, moins on peut vous forcer.
