name = Sept familles
aliases = 7 familles, jeu des sept familles, jeu de 7 familles, familles, happy families
pitch = « Dans la famille Lapin, je demande le grand-père ! » Écoutez les autres, devinez qui a quoi et réunissez le plus de familles.
rules =
    **But.** Réunir le plus de familles. Chacune compte six cartes : le grand-père, la grand-mère, le père, la mère, le fils et la fille.

    **À votre tour**, choisissez une carte qui vous manque, { $demande ->
        [toute] dans n'importe quelle famille, même sans en avoir aucun membre
       *[famille] dans une famille dont vous avez déjà un membre
    }, puis le joueur à qui la demander.
    - S'il l'a, il vous la donne et vous rejouez{ $redemande ->
        [autre] , en vous adressant à quelqu'un d'autre.
       *[libre] .
    }
    - Sinon, { $pioche ->
        [oui] vous piochez. Si c'est la carte demandée, « Bonne pioche ! » : vous la montrez et rejouez. Si c'en est une autre, c'est au joueur suivant.
       *[non] c'est à lui de jouer.
    }

    **La donne.** Il y a { $familles } familles. { $pioche ->
        [oui] Chacun reçoit { $each } cartes, et le reste forme la pioche. Tant qu'elle dure, une main vide y reprend une carte.
       *[non] Toutes les cartes sont distribuées, et la première demande de la partie va au voisin de droite, celui qui vous précède.
    }

    **Une famille complète** se pose toute seule et vous reste acquise. Qui n'a plus de cartes attend la fin. Quand { $players ->
        [2] la pioche est vide
       *[other] deux joueurs seulement en ont encore{ $pioche ->
            [oui] {" "}et qu'il n'y a rien à piocher
           *[non] {""}
        }
    }, qui a la main ne peut plus se tromper et ramasse les dernières familles.{ $demandes ->
        [illimite] {""}
       *[other] {" "}La partie s'arrête aussi après **{ $demandes } demandes** ; à égalité de familles, l'emporte alors qui tient le plus de cartes d'une même famille.
    }

    **Un conseil.** { $demande ->
        [toute] Tout le monde peut vous reprendre une carte qu'on vous a vu recevoir, et une demande peut être un bluff.
       *[famille] Demander un Renard, c'est avouer qu'on en a un : écoutez bien !
    } Dans votre jeu, une pastille numérotée rappelle qui a reçu une carte devant tout le monde.
how_to_type = { $players ->
        [2] Tapez la famille et le membre : `lapin père`.
       *[other] Tapez la famille, le membre et le numéro du joueur : `lapin père 3`.
    }
score = { $score ->
        [one] { $score } famille
       *[other] { $score } familles
    }

option_familles = Taille du paquet
    .value = { $value } familles
option_pioche = Pioche
    .value = { $value ->
        [oui] on pioche après un refus
       *[non] aucune, tout est distribué
    }
option_redemande = Après une carte obtenue
    .value = { $value ->
        [autre] on s'adresse à un autre joueur
       *[libre] on s'adresse à qui l'on veut
    }
option_demande = Cartes que l'on peut demander
    .value = { $value ->
        [toute] celles de toutes les familles
       *[famille] celles d'une famille que l'on a en main
    }
option_demandes = Nombre de demandes
    .value = { $value ->
        [illimite] sans limite
       *[other] { $value } au plus
    }

## The pack

family_lapin = Lapin
    .button = 🐰 Lapin
    .sign = 🐰
family_renard = Renard
    .button = 🦊 Renard
    .sign = 🦊
family_hibou = Hibou
    .button = 🦉 Hibou
    .sign = 🦉
family_grenouille = Grenouille
    .button = 🐸 Grenouille
    .sign = 🐸
family_cochon = Cochon
    .button = 🐷 Cochon
    .sign = 🐷
family_ours = Ours
    .button = 🐻 Ours
    .sign = 🐻
family_elephant = Éléphant
    .button = 🐘 Éléphant
    .sign = 🐘
member_grand_pere = Grand-père
    .the = le grand-père
    .button = 👴 Grand-père
member_grand_mere = Grand-mère
    .the = la grand-mère
    .button = 👵 Grand-mère
member_pere = Père
    .the = le père
    .button = 🎩 Père
member_mere = Mère
    .the = la mère
    .button = 👒 Mère
member_fils = Fils
    .the = le fils
    .button = 🧢 Fils
member_fille = Fille
    .the = la fille
    .button = 🎀 Fille
card = { $member } { $family }

## Controls

ask_family = { $alone ->
        [yes] Vous demandez une carte à { $whom } : dans quelle famille ?
       *[no] Vous demandez une carte : dans quelle famille ?
    }
ask_member = { $alone ->
        [yes] Dans la famille { $family }, qui demandez-vous à { $whom } ?
       *[no] Dans la famille { $family }, qui demandez-vous ?
    }
ask_card = { $alone ->
        [yes] Quelle carte demandez-vous à { $whom } ?
       *[no] Quelle carte demandez-vous ? Vous direz ensuite à qui.
    }
ask_player = À qui demandez-vous { $card } ?
player_button = { $number } · { $who }
request = { $family } : { $member } → { $whom }
numbered = { $number } pour { $who }
requests_left = { $count ->
        [one] C'est la dernière demande.
       *[other] Encore { $count } demandes avant la fin.
    }
chip_legend = -# Une pastille sur une carte manquante montre qui l'a reçue.

## Narration

dealt = { $pioche ->
        [0] Toutes les cartes sont distribuées.
       *[other] Chacun reçoit { COUNT($each, "carte") } ; les { $pioche } autres forment la pioche.
    }
any_family = Ici, on peut demander une carte de n'importe quelle famille, même sans en avoir aucune.
given = { $who } demande { $card } à { $whom }, et l'obtient !
refused = { $who } demande { $card } à { $whom }, qui ne l'a pas.
pioche = { $who } demande { $card } à { $whom } : « Pioche ! »
bonne_pioche = { $who } demande { $card } à { $whom }, qui ne l'a pas… et tire cette carte : « Bonne pioche ! »
you_draw = Vous piochez { $card }.
refills = { $who } n'a plus de cartes et en pioche une.
lays = { $who } réunit la famille { $family } !
sweeps = Il ne reste que { $whom } à qui demander : { $who } ne peut plus se tromper et réunit { $count ->
        [one] la famille
       *[other] les familles
    } { $families }.
all_laid = Toutes les familles sont réunies.
limit_reached = Les { $count } demandes sont faites. À égalité, la famille la plus avancée départage.
stalemate = Aucune famille réunie en { $count } demandes : on s'arrête. À égalité, la famille la plus avancée départage.

## Refusals

name_a_seat = Désignez le joueur par son numéro : { $seats }.
not_in_the_pack = Cette famille n'est pas dans le paquet. On joue avec { $families }.
already_laid = La famille { $family } est déjà réunie.
must_hold_the_family = Pour demander dans la famille { $family }, il faut déjà en avoir une carte.
already_yours = Vous avez déjà { $card } : demandez une carte qui vous manque.
ask_an_opponent = Donnez le numéro d'un adversaire : { $seats }.
no_cards = { $who } n'a plus de cartes : demandez à quelqu'un d'autre.
first_request = La première demande de la partie va au voisin de droite : tapez { $seats }.
must_change = { $who } vient de vous donner une carte : à cette table, on s'adresse ensuite à quelqu'un d'autre.

## Text form and picture

hand_heading = Votre jeu :
family_line = - Famille { $family } : vous avez { $held } ; il manque { $missing }.
seat_line = Place { $number }, { $who } : { $cards ->
        [0] plus de cartes
        [one] 1 carte
       *[other] { $cards } cartes
    }{ $count ->
        [0] {""}
        [one] , famille { $families } réunie
       *[other] , familles { $families } réunies
    }.
seen_line = - A reçu et tient encore { $cards }.
pioche_line = Pioche : { $count ->
        [0] vide
        [one] 1 carte
       *[other] { $count } cartes
    }.
recent_heading = Dernières demandes :
pioche_caption = Pioche : { $count }
laid_caption = Réunies
question_1 = Dans la famille { $family },
question_2 = je demande { $member } !
says_given = Voilà !
says_refused = Je ne l'ai pas.
says_pioche = Pioche !
says_bonne_pioche = Pioche… Bonne pioche !
family_caption = Famille { $family } pour { $who } !
to_gather = Familles à réunir
end_caption = { $count ->
        [0] Fin de la partie
       *[other] Bravo, { $who } !
    }

## Reasons

asking = demander { $card } à { $whom }
why_seen = Vous avez vu { $whom } recevoir { $card } : cette demande ne peut pas échouer.
why_deduced = D'après les demandes passées, { $card } ne peut être que chez { $whom }.
why_last = Il ne vous manque que { $card } pour réunir la famille { $family }.
why_avowed = { $whom } a demandé dans la famille { $family }, et en tient donc une carte que personne n'a vue.
why_fullest = Vous tenez { $count } cartes de la famille { $family } : aucune n'est plus avancée.
why_no_secret = Tout le monde sait que vous avez de la famille { $family } : y demander ne trahit pas grand-chose.
why_keeps_quiet = Vous taisez ainsi votre famille { $family }, dont personne ne sait rien.
why_hopeless = D'après les demandes passées, { $whom } n'avait pas { $card }.
why_gives_away = Cette demande apprenait à tous que vous aviez de la famille { $family }.
