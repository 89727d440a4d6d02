why_stand = Avec { $cards }, votre main est déjà solide.
why_weakest = Vous changez { $count ->
        [one] votre carte la plus faible
       *[other] vos { $count } cartes les plus faibles
    }, avec environ { $odds } % de chances de tirer de l'atout.
why_throws_good = Vous avez jeté { $cards }, alors que ce sont les atouts et les rois qui font les plis.
why_keeps_small = Vous avez gardé { $cards }, alors qu'une petite carte hors atout fait rarement un pli.
