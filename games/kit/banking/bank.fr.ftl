jetons = { $amount ->
        [one] { $amount } jeton
       *[other] { $amount } jetons
    }
croupier = Le croupier

## Options

option_banque = Banque
    .value = { $value ->
        [tournante] tenue par chacun à son tour
        [aucune] aucune : on joue par élimination
       *[maison] tenue par la maison, table ouverte
    }
option_cave = Jetons de départ
    .value = { COUNT($value, "jeton") }
option_mise_max = Mise maximale
    .value = { COUNT($value, "jeton") } à la fois
option_coups = Durée contre la maison
    .value = { $value ->
        [one] { $value } coup
       *[other] { $value } coups
    }
option_tours = Durée en banque tournante
    .value = { $value ->
        [one] { $value } tour de table
       *[other] { $value } tours de table
    }
option_auto = Lancer des dés
    .value = { $value ->
        [oui] un seul clic joue toute la partie
       *[non] un clic à chaque tour
    }
option_main = Coups par banquier
    .value = { $value ->
        [one] { $value } coup
       *[other] { $value } coups
    }

## Rules page

odds =
    **Les paris.** « Paie 2 » : vous reprenez votre mise, plus deux fois autant. L'avantage de la banque est la part des mises qu'elle garde en moyenne.
    { $lines }
odds_more = { $lines }
odds_line = - **{ $kind }** : paie { $pays }, gagne { $wins } fois sur { $out_of }.
    .with_edge = - **{ $kind }** : paie { $pays }, gagne { $wins } fois sur { $out_of } ; { $edge }.
same_edge = Quel que soit le pari, { $edge }.
edge = { $side ->
        [none] la banque n'a aucun avantage
        [ponte] l'avantage est à qui mise : { $exact } ({ $whole },{ $cents } %)
       *[bank] l'avantage de la banque est de { $exact } ({ $whole },{ $cents } %)
    }
rules_betting = **Miser.** Choisissez un jeton 🪙, touchez le bouton d'un pari autant de fois que vous voulez, puis **Valider** ; valider sans rien miser, c'est laisser passer le coup. **Même mise** remet et valide vos dernières mises d'un seul geste. **×2** double vos mises, ou à défaut les dernières, et **Effacer** les reprend. Vous misez au plus { COUNT($mise_max, "jeton") } à la fois, et jamais à crédit.
rules_waiting = **Personne ne fait attendre.** Si vous avez laissé passer le dernier coup{ $pauses ->
        [yes] , ou si votre mise attend le point
       *[no] {""}
    }, la table vous laisse un instant puis continue : touchez un jeton ou un pari, et elle vous attend.{ $shooter ->
        [yes] {" "}Qui a les dés touche **Lancer**, ce qui valide ses mises ; les dés partent dès que les jeux sont faits.
       *[no] {""}
    }
rules_house =
    **La table est ouverte**, et la maison tient la banque. Votre première mise vous y assoit, avec { COUNT($cave, "jeton") }. Sauf pour du beurre, ils viennent de votre portefeuille ; s'il en contient moins, vous apportez ce qu'il a.
    - Le coup part quand tout le monde a validé, ou à la fin du délai : toute mise posée joue alors, validée ou non.
    - Entre deux coups, **Recaver** vous ramène à { COUNT($cave, "jeton") }.
    - **Encaisser** vous rend vos jetons, une fois vos mises validées jouées ; trois fois de suite sans miser, et c'est fait d'office.
    - La table ferme après { $coups ->
        [one] un coup
       *[other] { $coups } coups
    } ; le meilleur bilan l'emporte.{ $may_rotate ->
        [yes] {"\u000A\u000A"}Quand on choisit des adversaires, la banque tourne, sauf si l'on demande `banque=maison`.
       *[no] {""}
    }
rules_rotating = **La banque tourne.** Chacun part avec { COUNT($cave, "jeton") } et tient la banque à son tour, { $turn ->
        [one] le temps d'un coup
       *[other] { $turn } coups de suite{ $fixed ->
            [yes] {" "}au plus
           *[no] {""}
        }
    } : il paie les gagnants et ramasse les mises perdues. Qui n'a plus de jetons est hors jeu. Après { $tours ->
        [one] un tour
       *[other] { $tours } tours
    } de table, le plus riche l'emporte.
rules_allowance = **Les mises sont secrètes** jusqu'au coup, et ne comptent qu'une fois validées. Pour que la banque puisse toujours payer, ses jetons sont partagés à égalité entre ses adversaires : vos mises ne doivent pas pouvoir vous rapporter plus que votre part, { $allowance } au départ. L'option `cave` permet de l'augmenter.

## Spots

plein = le { $number }
    .kind = Plein, un seul numéro
rouge = rouge
    .label = Rouge
noir = noir
    .label = Noir
pair = pair
    .label = Pair
impair = impair
    .label = Impair
manque = manque
    .label = Manque
passe = passe
    .label = Passe
spanning = { $label } { $first }–{ $last }
other_spots = { $count } autres cases
bet = { $stake } sur { $spot }
gain = { SIGNED($gain) } sur { $spot }

## Controls

ask_house = { $step ->
        [first] Faites vos jeux ! Touchez un pari pour y poser un jeton de { $chip } (🪙 pour changer de jeton), puis **Valider**.
        [placed] Misez encore, ou touchez **Valider** pour jouer le coup.
       *[again] Faites vos jeux puis **Valider**, ou touchez simplement **Même mise**.
    }
ask_on_point = { $step ->
        [throw] { $who }, touchez **Lancer**. Les mises restent en jeu ; chacun peut en ajouter une sur une bande, pour ce seul jet.
        [ready] { $who } secoue les dés… Dernier instant pour miser sur une bande.
       *[confirm] Touchez **Valider** pour que les dés roulent. Vous pouvez d'abord miser sur une bande, pour ce seul jet.
    }
ask_secret = { $count ->
        [0] Misez en secret : touchez un pari pour y poser un jeton de { $chip }, puis validez.
       *[other] Vous misez { $bets }. Ajoutez un jeton de { $chip }, ou validez.
    }
ask_thrower = { $count ->
        [0] {""}
       *[other] Vous misez { $bets }.{" "}
    }Vous lancez les dés : vous devez miser sur { $spot } (jeton de { $chip }), puis valider.
ask_throw = { $auto ->
        [yes] Un seul clic, et toute la partie se joue.
       *[no] La banque lance les dés, et continue tant qu'elle gagne.
    }
ask_closed = Les jeux sont faits : { $who } lance { $wheel ->
        [yes] la bille
       *[no] les dés
    }.
chip = 🪙 { $value }
holding = jeton de { $value }
confirme = Valider
rejoue = Rejouer
pareil = Même mise
double = ×2
efface = Effacer
recave = Recaver
encaisse = Encaisser
lance = 🎲 Lancer
spin = Lancer la bille
other_stake = Autre mise…
spot_field = Sur quelle case ?
stake_field = Combien de jetons ?
    .example = 15, 1k ou tout

## Narration

bets = { $who } mise { $bets }.
had_bet = { $who } a misé { $bets }.
repeats = { $who } rejoue { $bets }.
clears = { $who } reprend ses mises.
confirms = { $who } a fait ses jeux.
bets_are_in = Les jeux sont faits.
passes = { $who } ne mise rien.
lapses = Vos mises n'étaient pas validées : elles ne jouent pas.
throws = 🎲 { $who } fait { $total } ({ $dice }) : { $verdict }.
throws_on = 🎲 { $who } fait { $before }, puis { $total } ({ $dice }) : { $verdict }.
throws_void = 🎲 { $who } fait { $total } ({ $dice }), après { $count ->
        [one] un jet nul
       *[other] { $count } jets nuls
    } : { $verdict }.
void = Les dés ne décident rien : le coup est annulé, et les mises rendues.
    .short = Coup annulé
side_wins = { $side } gagne
takes_all = la banque rafle tout
abattage = abattage, gagné
baraque = baraque, perdu
point_set = c'est le point à refaire
point_stays = le point reste { $point }
point_made = point refait, gagné
point_lost = sorti avant le point, perdu
chances = { $chances }
spins = Rien ne va plus ! Le { $number } : { $verdict }.
wins = { $count ->
        [one] { $who } gagne { $amount }
       *[other] { $who } gagnent { $amount } par personne
    }{ $why }.
loses = { $count ->
        [one] { $who } perd { $amount }
       *[other] { $who } perdent { $amount } par personne
    }{ $why }.
breaks_even = { $count ->
        [one] { $who } ne gagne ni ne perd
       *[other] { $who } ne gagnent ni ne perdent
    }{ $why }.
refunded = { $count ->
        [one] { $who } reprend sa mise
       *[other] { $who } reprennent leur mise
    }{ $why }{ $since }.
account_one = {" "}sur { $spot }
account_several = {""} : { $parts }
bank_wins = La banque { DE($who) } gagne { $amount }.
bank_loses = La banque { DE($who) } perd { $amount }.
banks = { $who } prend la banque.
cannot_bank = { $who } n'a pas assez de jetons pour tenir la banque.
ruined = { $count ->
        [one] { $who } n'a
       *[other] { $who } n'ont
    } plus de jetons : hors jeu.
rebuys = { $who } recave de { $amount } et remonte à { $stack }.
will_leave = { $who } encaissera dès que ses mises auront joué.
cashes_out = { $who } quitte la table { $amount ->
        [0] les mains vides
        [one] avec { $amount } jeton
       *[other] avec { $amount } jetons
    } (bilan : { SIGNED($net) }).
idles_out = { $who } ne mise plus et quitte la table { $amount ->
        [0] les mains vides
        [one] avec { $amount } jeton
       *[other] avec { $amount } jetons
    } (bilan : { SIGNED($net) }).
idle_warning = { $who } : encore un tour sans miser, et vous quittez la table avec vos jetons.
big_win = 💰 Gros gain pour { $who } : **{ SIGNED($gain) }** !
run = 🔥 { $run } gains de suite pour { $who } !

## Ends

last_coup = Le dernier coup est joué : la table ferme.
table_empty = Plus personne à la table : elle ferme.
last_circuit = La banque a fini de tourner.
last_standing = Tous les jetons sont dans les mêmes mains.

## Refusals

no_such_spot = « { $typed } » n'est pas une case de ce tapis. { $help }
needs_stake = Combien de jetons sur { $spot } ? Tapez par exemple `{ $example }`.
needs_spot = Sur quoi miser « { $typed } » ? { $help }
spot_closed = On ne peut pas miser sur { $spot } pour l'instant, seulement sur { $offered }.
even_stakes_only = Sur { $spot }, on gagne la moitié de sa mise : il faut un nombre pair de jetons.
one_spot_only = On ne mise que d'un seul côté : effacez vos mises pour en changer.
over_stack = Pas de crédit : il vous faudrait { $asked ->
        [one] { $asked } jeton
       *[other] { $asked } jetons
    }, et { $left ->
        [0] tous les vôtres sont déjà misés
       *[other] il vous en reste { $left }
    }.
rebuy_first = Vous n'avez plus de jetons à cette table : recavez pour continuer.
over_limit = La table accepte { COUNT($most, "jeton") } à la fois, toutes cases réunies : cela en ferait { $total }.
over_allowance = Ces mises pourraient vous rapporter { $gain }, et la banque { $most ->
        [0] ne peut plus rien garantir
       *[other] n'en garantit que { $most } à chacun
    }. { $advice }
room_on = { $room ->
        [0] Vous ne pouvez rien ajouter sur { $spot }.
       *[other] Vous pouvez poser jusqu'à { $room } sur { $spot }.
    }
nothing_to_clear = Vous n'avez aucune mise à reprendre.
nothing_to_double = Il n'y a rien à doubler : posez d'abord une mise.
slip_begun = Vous avez déjà misé : **Valider** joue ces mises. Pour rejouer plutôt les précédentes, touchez d'abord **Effacer**.
nothing_to_repeat = Vous n'avez pas encore de mises à rejouer : touchez un pari.
thrower_must_bet = Vous avez les dés : il faut miser au moins 1 jeton sur { $spot }.
bets_are_closed = Les jeux sont faits : attendez le lancer pour miser de nouveau.
only_throw = Les jeux sont faits, et il ne vous reste qu'à lancer : touchez **Lancer**, ou tapez `lance`.
bets_first = On ne lance qu'une fois les jeux faits : misez si vous le voulez, puis tapez `valider`.
not_your_dice = C'est { $who } qui a les dés : personne d'autre ne peut lancer.
table_full = Les { $places } places sont prises : attendez que quelqu'un encaisse.
closed_table = En banque tournante, on ne recave pas et l'on n'encaisse qu'à la fin de la partie.
already_leaving = Vous encaisserez dès que vos mises auront joué.
rebuy_between_coups = On ne recave qu'entre deux coups : attendez la fin de celui-ci.
stack_is_full = On ne recave qu'en dessous de { COUNT($cave, "jeton") }, mises comprises.
rebuy_is_fixed = La recave ne se choisit pas : elle est de { $amount }. Tapez simplement `recave`.
wallet_is_empty = Votre portefeuille est vide : vous n'avez pas de quoi recaver.

## Status, text form and picture

coup_number = Coup { $number }/{ $of }
turn_number = Banque { $number }/{ $of }
status_house = { $at } · mise maximale : { $most }
status_rotating = { $at }, tenue par { $who } · { $stake ->
        [0] gain maximal de chacun : { $most }
       *[other] mise de chacun : { $stake }
    }
status_banked = Coup { $number } sur { $of } de cette banque.
status_thrower = { $point ->
        [0] { $who } a les dés.
       *[other] { $who } a les dés, et doit refaire { $point } avant un 7.
    }
up = 📈 { $places }
down = 📉 { $places }
net = { $who } { SIGNED($gain) }
seat_line = { $who } : { $left }{ $count ->
        [0] {""}
       *[other] {" "}en main ; en jeu, { $bets }
    }.
offer = { $kind } (paie { $pays })
offers_line = Paris ouverts : { $offers }. { $help }
final_tally = Bilan de la table
panel = Banque
    .note = rafle tout
to_the_bank = à la banque
pays = paie { $pays }
caption_house = { $at } · { $closed ->
        [yes] Les jeux sont faits
       *[no] Faites vos jeux
    }
caption_rotating = { $at } : { $who }
