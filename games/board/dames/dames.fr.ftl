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

## Reasons

why_huffs = Souffler enlève une pièce sans rien coûter : vous jouez encore ensuite.
why_is_huffed = { $move } refuse une prise : l'adversaire peut souffler votre pièce en { $square }.
why_crowns = { $move } vous donne une dame.
why_lets_crown = { $move } laisse l'adversaire aller à dame : le robot prévoit { $line }.
why_guards = Votre pièce en { $square } était attaquée : après { $move }, l'adversaire n'a rien à prendre.
why_attacks = { $move } attaque la pièce en { $square }.
why_dame_sees_more = { $move } donne de l'air à votre dame, qui atteint de là { $count } cases.
why_runs = { $move } amène ce pion à { COUNT($count, "rangée") } de la dame.
why_centre = { $move } occupe le centre, sans rien laisser en prise.
why_backs_up = { $move } vient épauler votre pièce en { $square }, qu'on ne peut plus sauter de ce côté.
why_is_backed = { $move } avance sans s'isoler : votre pièce en { $square } reste juste derrière.
why_inward = { $move } ramène un pion vers le milieu, sans rien laisser en prise.
