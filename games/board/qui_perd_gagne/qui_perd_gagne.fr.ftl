name = Qui perd gagne
aliases = qui-perd-gagne, dames à qui perd gagne, anti-dames, giveaway, losing draughts, suicide checkers
pitch = Les dames à l'envers : forcez l'adversaire à tout vous prendre. Plus retors qu'il n'y paraît !
rules = **But.** C'est le jeu de dames à l'envers : vous gagnez si, à votre tour, vous n'avez plus de pièces ou ne pouvez plus bouger. Comme l'adversaire est obligé de prendre, offrez-lui vos pions, sans qu'il puisse vous rendre la pareille.
rules_draws = **La partie est nulle** si la même position revient une troisième fois, ou après 25 coups chacun sans prise ni coup de pion.
how_to_type = Tapez la case de départ et celle d'arrivée : { $rangs ->
        [2] `42-37`
        [3] `37-32`
       *[other] `32-28`
    }, ou `32x14` pour une prise.
score = { $score ->
        [0] plus aucune pièce
        [one] { $score } pièce à perdre
       *[other] { $score } pièces à perdre
    }

option_prise = Prise
    .value = { $value ->
        [libre] obligatoire, au choix
       *[majoritaire] obligatoire, du plus grand nombre
    }

opens = Pour gagner, faites-vous prendre toutes vos pièces : la prise est obligatoire.
