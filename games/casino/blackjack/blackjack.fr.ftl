name = Blackjack
aliases = black jack, le blackjack, vingt-et-un, 21
pitch = Approchez de 21 sans le dépasser, et battez le croupier. Une carte de plus, ou vous restez ?
rules =
    **But.** Faire plus que le croupier sans dépasser 21. Les figures valent 10 ; l'as vaut 11, ou 1 si 11 fait dépasser. Un **blackjack**, c'est 21 avec les deux premières cartes.

    **Un coup.** Touchez une mise : un nombre pair de jetons, { $mise_max } au plus. Vous recevez deux cartes, et le croupier une seule : comme dans les casinos français, il n'a pas de carte cachée.
    - **Carte** : une de plus. Au-delà de 21, vous sautez et perdez votre mise.
    - **Rester** : vous vous arrêtez. À 21, c'est automatique.
    - **Doubler**, sur deux cartes : vous doublez la mise, et recevez une seule carte.
    - **Séparer** deux cartes de même valeur : chacune commence une main, avec la même mise. Un as séparé ne reçoit qu'une carte, et un 21 fait ainsi n'est pas un blackjack.

    **Le croupier** tire ensuite jusqu'à 17, et reste sur tout 17, même avec un as. Si vous faites mieux, ou s'il saute, vous gagnez autant que votre mise ; à égalité, vous la reprenez. Un blackjack paie 3 pour 2. Celui du croupier prend toute votre mise, même doublée ou séparée, sauf si vous en avez un aussi.

    **L'assurance** se propose quand le croupier montre un as. Elle coûte la moitié de la mise, et paie 2 contre 1 s'il fait blackjack.

    **L'avantage de la banque** est d'environ { $edge } de la mise de départ si vous suivez la stratégie de base, celle que donne le conseil. Aucune martingale n'y change rien, et compter les cartes d'un coup à l'autre non plus.

    **Nos choix.** Six jeux de 52 cartes, battus avant chaque coup. Des mises paires, sept places, et tout le monde joue en même temps. Trois mains au plus ; on peut doubler après avoir séparé, et séparer de nouveau des as. Ni abandon, ni pari annexe. Le croupier tire toujours sa main. Qui part ou ne répond pas refuse l'assurance, et reste.
how_to_type = Misez avec `mise 10` puis `valider`, ou `10 ok`. Ensuite : `carte`, `reste`, `double` ou `sépare` ; contre un as, `assure` ou `refuse`.
score = bilan { SIGNED($score) }
edge = { $whole },{ $cents } %
spot = sa case

## Controls

carte = Carte
    .verb = tirer
reste = Rester
    .verb = rester
double = Doubler
    .verb = doubler
separe = Séparer
    .verb = séparer
assure = S'assurer
    .verb = s'assurer
refuse = Pas d'assurance
    .verb = refuser l'assurance
sit_out = Passer
stake_example = Un nombre pair : 30, 1k ou tout
ask_bet = { $unconfirmed ->
        [yes] Faites vos jeux ! Une mise tapée se confirme avec **Valider**.
       *[no] Faites vos jeux ! Touchez votre mise, et les cartes arrivent.
    }
ask_insurance = Le croupier montre un as. L'assurance coûte la moitié de votre mise, et paie 2 contre 1 s'il fait blackjack.
has = { $who } a **{ $count }**
ask_card = { $hands }. Une carte ?
ask_all = Chacun joue sa main : une carte ?

## Narration

count = { $kind ->
        [blackjack] blackjack
        [bust] { $total }, sauté
        [soft] { $low } ou { $total }
       *[hard] { $total }
    }
which = {" "}(main { $number })
dealt = { $who } reçoit { $cards } : { $count }.
shows = Le croupier montre { $card }.
hits = { $who }{ $which } tire { $card } : { $count }.
stands = { $who }{ $which } reste à { $count }.
natural = ✨ Blackjack pour { $who } !
doubles = { $who }{ $which } double : { $stake } en jeu.
splits = { $who } sépare, et mise { $cost } de plus.
insures = { $who } s'assure pour { $cost }.
declines = { $who } refuse l'assurance.
no_stakes = Personne n'a misé : pas de cartes pour ce coup.
croupier = Le croupier a { $cards } : **{ $count }**.
with = { $kind ->
        [blackjack] avec un blackjack
        [bust] en sautant à { $total }
       *[hard] avec { $total }
    }
insurance = sur l'assurance
part = { SIGNED($gain) } { $what }
parts = ({ $parts })
wins = { $who } gagne { COUNT($amount, "jeton") } { $why }.
loses = { $who } perd { COUNT($amount, "jeton") } { $why }.
ties = { $who } ne gagne ni ne perd { $why }.

## Refusals

even_stakes = La mise doit être paire, pour qu'un blackjack se paie en jetons entiers : { $stake }, par exemple.
already_bet = Vous avez déjà misé { $stake } : touchez **Valider**, ou **Effacer** pour changer.
bet_first = Les cartes ne sont pas encore données : misez d'abord.
in_play = Les cartes sont données : jouez votre main, vous miserez au coup suivant.
join_between_coups = Un coup est en cours : vous pourrez miser, et vous asseoir, dès le suivant.
too_dear = Pas de crédit : il vous faudrait { COUNT($cost, "jeton") } de plus, et il vous en reste { $left }.
insurance_first = Le croupier montre un as : répondez d'abord `assure` ou `refuse`.
no_insurance = L'assurance ne se prend que juste après la donne, contre un as.
card_first = Cette main doit d'abord recevoir sa carte : tapez `carte`.
most_hands = On ne sépare pas au-delà de { $most } mains.
no_pair = On ne sépare que deux cartes de même valeur.
double_on_two = On ne double que sur ses deux premières cartes.
split_ace = Un as séparé ne reçoit qu'une seule carte.
stands_on_21 = Vous avez 21 : cette main reste.

## Text form and picture

hand_line = { $cards } : { $count }, mise { $stake }{ $playing ->
        [yes] {" "}(à jouer)
       *[no] {""}
    }
box_line = { $who } · { $hands }{ $insurance ->
        [0] {""}
       *[other] {" "}· assurance { $insurance }
    }.
croupier_caption = Croupier
pays_caption = Le blackjack paie 3 pour 2
draws_caption = Le croupier reste à 17
stake_caption = mise { $stake }{ $insurance ->
        [0] {""}
       *[other] {" "}+ { $insurance }
    }

## Reasons

why_basic = { $reason } { $means }
why_means = Sur 100 jetons misés, { $better } donne en moyenne { SIGNED($high) }, et { $worse } { SIGNED($low) }.
why_close = De très peu : sur 100 jetons misés, { $better } et { $worse } donnent en moyenne { SIGNED($high) }.
why_bet = Même au mieux, la banque garde en moyenne { $edge } de chaque mise : la plus petite est celle qui coûte le moins. Aucune martingale n'y change rien.
why_broke = Il ne vous reste pas de quoi miser, et recaver ne rendrait pas les chances meilleures.
why_no_insurance = Le croupier a { $odds } % de chances de faire blackjack, et il en faudrait plus d'une sur trois pour que l'assurance rapporte.
why_stand = { $risk ->
        [0] Avec { $total }, une carte ne vous fait pas sauter, mais peut gâter votre main
       *[other] Une carte de plus vous ferait sauter { $risk } fois sur 100
    } ; le croupier, lui, saute { $busts } fois sur 100.
why_hit = { $risk ->
        [0] Une carte de plus ne peut pas vous faire sauter
       *[other] Une carte vous fait sauter { $risk } fois sur 100
    }{ $weak ->
        [yes] , et rester ne gagne que si le croupier saute, soit { $busts } fois sur 100.
       *[no] .
    }
why_double = Avec { $total } et une seule carte de plus, vous gagnez plus souvent que vous ne perdez : c'est le moment de miser double.
why_split = Vous jouez deux mains qui partent de { $each }, au lieu d'un seul { $total }.
why_risked = Cette carte vous faisait sauter { $risk } fois sur 100.
why_side_bet = L'assurance est un pari à part, perdant en moyenne quelle que soit votre main.
tally = Sur { COUNT($staked, "jeton") } de mises de départ, la stratégie de base donne en moyenne { $mean }. Votre bilan est de { SIGNED($net) }.
