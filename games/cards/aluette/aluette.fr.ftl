name = Aluette
aliases = la vache, jeu de la vache, luette, aluette de Bouin, alouette
pitch = Le jeu vendéen des grimaces : Monsieur, Madame, le Borgne et la Vache se signalent d'une mimique, sans se faire prendre.
rules =
    **But.** On joue à deux contre deux, mais chacun compte **ses propres plis**. Qui en a le plus gagne la donne, et 1 point pour son équipe ; à égalité, c'est qui a atteint ce nombre en premier.

    **Un pli.** Chacun a neuf cartes ; douze autres restent cachées. Ni atout ni couleur à fournir : jouez ce que vous voulez, la plus forte carte l'emporte et son joueur entame le pli suivant. Si les deux plus fortes sont égales, le pli est **pourri** : personne ne le prend, et le même joueur entame.

    { $signes ->
        [non] **Les cartes**, de la plus forte à la plus faible :
            - 🙄 **Monsieur** (3 de deniers)
            - 😏 **Madame** (3 de coupes)
            - 😉 **le Borgne** (2 de deniers)
            - 😗 **la Vache** (2 de coupes)
            - 👍 **le grand neuf** (de coupes)
            - 🤙 **le petit neuf** (de deniers)
            - ✌️ **le grand deux**, ou deux de chêne (de bâtons)
            - ✍️ **le petit deux**, ou deux d'écrit (d'épées)
            - 😮 **les as**
            - puis les rois, les cavalières, les valets (ou pissous), et les autres du 9 au 3.
       *[other] **Les cartes**, de la plus forte à la plus faible, avec leur signe :
            - 🙄 **Monsieur** (3 de deniers) : les yeux au ciel
            - 😏 **Madame** (3 de coupes) : la bouche de côté
            - 😉 **le Borgne** (2 de deniers) : un clin d'œil
            - 😗 **la Vache** (2 de coupes) : la moue
            - 👍 **le grand neuf** (de coupes) : le pouce
            - 🤙 **le petit neuf** (de deniers) : le petit doigt
            - ✌️ **le grand deux**, ou deux de chêne (de bâtons) : deux doigts
            - ✍️ **le petit deux**, ou deux d'écrit (d'épées) : on fait mine d'écrire
            - 😮 **les as** : la bouche ouverte
            - puis les rois, les cavalières, les valets (ou pissous), et les autres du 9 au 3.
    }

    **Mordienne.** Ne rien prendre d'abord, puis enchaîner tous les derniers plis, sans pourri, et en avoir ainsi plus que { $revision ->
        [1] quiconque
       *[other] chaque adversaire (ceux du partenaire n'y changent rien)
    } : la donne vaut 2 points.

    **Les signes.** { $signes ->
        [non] Cette table s'en passe.
       *[other] { $signes ->
            [auto] Après la donne, vos belles cartes sont signalées d'office, en secret, à votre partenaire
           *[manuel] Après la donne, indiquez en secret vos belles cartes à votre partenaire
        } ; 🤷 *misère* dit que vous n'en avez aucune, et 😬 *mordienne* que vous la tentez. On ne peut pas mentir par signe. Chaque adversaire a { $reperage } % de chances de surprendre chacun d'eux, sans que vous le sachiez. Un signe pas encore fait peut accompagner une carte plus tard.
    } À voix haute, tout est permis, même le bluff.

    **La fin.** { $cible ->
        [aucune] { $donnes ->
            [1] Après une seule donne
           *[other] Après { $donnes } donnes
        }, l'équipe en tête gagne ; une égalité se départage en trois donnes au plus.{ $donnes ->
            [1] {""}
            [2] {""}
           *[other] {" "}On s'arrête plus tôt si une équipe ne peut plus être rattrapée.
        }
       *[other] La première équipe à { $cible } points gagne ; à défaut, celle qui mène après vingt donnes.
    }
how_to_type = Tapez une carte (`vache`, `roi`, `7 de coupes`, `7c`){ $signes ->
        [non] {""}
       *[other] , suivie au besoin d'un signe (`7c + vache`)
    }.{ $signes ->
        [manuel] {" "}Après la donne : `signes monsieur as`, ou `signes aucun`.
       *[other] {""}
    }
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_donnes = Nombre de donnes
    .value = { $value }
option_cible = Partie en
    .value = { $value ->
        [aucune] un nombre fixe de donnes
       *[other] { $value } points
    }
option_signes = Signes
    .value = { $value ->
        [auto] tous faits d'office
        [non] interdits
       *[manuel] au choix de chacun
    }
option_reperage = Risque qu'un adversaire voie un signe
    .value = { $value } %

## Cards and signs

monsieur = Monsieur
    .short = Monsieur
    .gesture = 🙄 Monsieur
madame = Madame
    .short = Madame
    .gesture = 😏 Madame
borgne = le Borgne
    .short = Borgne
    .gesture = 😉 Borgne
vache = la Vache
    .short = Vache
    .gesture = 😗 Vache
grand_neuf = le grand neuf
    .short = Grand 9
    .gesture = 👍 Grand 9
petit_neuf = le petit neuf
    .short = Petit 9
    .gesture = 🤙 Petit 9
grand_deux = le grand deux
    .short = Grand 2
    .gesture = ✌️ Grand 2
petit_deux = le petit deux
    .short = Petit 2
    .gesture = ✍️ Petit 2
as = un as
    .short = As
    .gesture = 😮 As
misere = misère (aucune belle carte)
    .short = Misère
    .gesture = 🤷 Misère
mordienne = mordienne
    .short = Mordienne
    .gesture = 😬 Mordienne
card = { $rank ->
        [A] l'as
        [R] le roi
        [C] la cavalière
        [V] le valet
       *[other] le { $rank }
    } { $suit ->
        [deniers] de deniers
        [coupes] de coupes
        [batons] de bâtons
       *[epees] d'épées
    }
    .short = { $rank ->
            [A] As
            [R] Roi
            [C] Cavalière
            [V] Valet
           *[other] { $rank }
        } { $suit ->
            [deniers] 🟡
            [coupes] 🏆
            [batons] 🌿
           *[epees] ⚔️
        }
aces = { $count } as
another_ace = { $nth ->
        [3] un troisième as
        [4] le quatrième as
       *[other] un autre as
    }
index = { $rank }

## Controls

ask_signs = Quels signes faites-vous à votre partenaire, pour lui dire vos belles cartes ? Chaque adversaire a { $odds } % de chances de surprendre chacun d'eux. 😬 Mordienne annonce que vous visez les derniers plis.
ask_card = Jouez la carte de votre choix : la plus forte l'emporte, quelle que soit sa couleur.
ask_card_with_signs = Touchez les signes à faire, puis la carte à jouer. Ils parlent des cartes que vous gardez.
button_all = { $misere ->
        [yes] Signaler ma misère
       *[no] Signaler mes belles cartes
    }
button_no_sign = Aucun signe
button_send = { $count ->
        [one] Faire ce signe
       *[other] Faire ces { $count } signes
    }
button_signs = Jouer avec un signe…

## Narration

time_for_signs = Chacun choisit ses signes, en secret.
signs_done = Les regards se sont croisés. À { $who } d'entamer.
you_sign = { $count ->
        [0] Vous ne faites aucun signe.
       *[other] Vous signalez { $signs }.
    }
signs_to_you = { $who } vous signale { $signs }.
spots = 👀 Vous surprenez { $who } en train de signaler { $signs }.
pourri = Égalité : le pli est pourri{ $last ->
        [yes] .
       *[no] , et { $who } entame de nouveau.
    }
had_signed = { $who } avait signalé { $signs }.
spotted = { $sign }{ $count ->
        [0] {""}
       *[other] {" "}(signe surpris par { $who })
    }
wins_deal = { $who } a le plus de plis ({ $tricks }) : 1 point pour { $team }.
wins_first = { $who } a eu { $tricks ->
        [one] son pli
       *[other] ses { $tricks } plis
    } en premier : 1 point pour { $team }.
makes_mordienne = Mordienne ! { $who } gagne avec { $tricks ->
        [one] le seul dernier pli
       *[other] les { $tricks } derniers plis
    } : 2 points pour { $team }.
all_pourri = Neuf plis pourris : personne ne marque.
extra_deal = Les équipes sont à égalité : on joue une donne de plus.
target = { $who } atteignent les { $target } points.
out_of_reach = On ne peut plus rattraper { $who }.
last_deal = La dernière donne est jouée.

## Refusals

signs_first = On ne joue pas encore : choisissez d'abord vos signes, ou `signes aucun`.
signs_go_with_a_card = Un signe accompagne maintenant une carte : `7c + vache`.
no_signs = Cette table joue sans signes.
sign_false = On ne ment pas par signe : les cartes que vous gardez ne permettent pas de signaler { $sign }.
sign_made = Vous avez déjà signalé { $sign } dans cette donne.

## Text form and picture

order = -# Ordre : les huit cartes qui ont un nom (boutons verts), puis as, roi, cavalière, valet, et du 9 au 3.
donnes_line = Partie en { $count ->
        [one] une donne.
       *[other] { $count } donnes.
    }
cible_line = Partie en { COUNT($count, "point") }.
front_line = { $who } mène la donne.
small_print = -# { $line }
signs_line = { $who } a signalé { $signs }.
own_signs_line = Vous avez signalé { $signs }.
ladder_title = Les plus fortes
front_title = Mène la donne
nobody = personne

## Reasons

why_signs = En connaissant vos belles cartes, votre partenaire évite de gaspiller les siennes sur le même pli.
why_misere = Vous n'avez aucune carte à signe : la misère prévient votre partenaire de ne pas compter sur vous.
why_in_front = Aucun adversaire ne peut battre { $card }, et ce pli vous met en tête de la donne.
why_spoil = Vous égalez la carte { DE($who) } avec { $card } : si personne ne monte, le pli est pourri.
why_signed = { $who } a signalé { $card } et joue après vous : jouez petit.
why_strong_lead = Vos adversaires ont au plus { COUNT($count, "carte") } pour égaler ou battre { $card } : il leur faudra en dépenser une, ou perdre le pli.
