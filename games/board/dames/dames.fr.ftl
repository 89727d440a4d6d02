name = Dames
aliases = jeu de dames, dames internationales, damier, draughts, checkers
pitch = Le grand classique sur cent cases : offrez un pion, raflez-en trois, et filez à dame.
rules = **But.** Prendre toutes les pièces de l'adversaire, ou ne plus lui laisser aucun coup.
rules_draws =
    **La partie est nulle**
    - si la même position revient une troisième fois ;
    - après 25 coups chacun sans prise ni coup de pion ;
    - si une dame seule résiste 16 coups à trois pièces dont une dame, ou 5 coups à une dame accompagnée d'une pièce au plus.
how_to_type = Tapez la case de départ et celle d'arrivée : { $rangs ->
        [2] `42-37`
        [3] `37-32`
       *[other] `32-28`
    }, ou `32x14` pour une prise.{ $prise ->
        [souffle] {" "}Pour souffler : `souffle 27`.
       *[other] {""}
    }
score = { $score ->
        [one] { $score } pièce
       *[other] { $score } pièces
    }

option_prise = Prise
    .value = { $value ->
        [souffle] facultative, mais on peut souffler
       *[majoritaire] obligatoire, du plus grand nombre
    }
