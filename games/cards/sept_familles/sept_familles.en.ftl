name = Happy Families
aliases = seven families, 7 families, quartets, sept familles
pitch = “May I have Grandpa Rabbit?” Listen to the others, work out who holds what, and gather the most families.
rules =
    **Aim.** Gather the most families. Each has six cards: Grandpa, Grandma, Father, Mother, Brother and Sister.

    **On your turn**, choose a card that you are missing, { $demande ->
        [toute] in any family, even one of which you hold none
       *[famille] in a family of which you hold at least one
    }, then the player to ask.
    - If they have the card, they hand it over and you go again{ $redemande ->
        [autre] , asking someone else.
       *[libre] .
    }
    - If not, { $pioche ->
        [oui] you draw. If it is the very card you asked for, you show your lucky draw and go again. Otherwise the next player is up.
       *[non] it is their turn.
    }

    **The deal.** There are { $familles } families. { $pioche ->
        [oui] Everyone gets { $each } cards, and the rest form the draw pile. While it lasts, an empty hand takes a card from it.
       *[non] All the cards are dealt, and the game's first request goes to the neighbour on your right, who sits just before you.
    }

    **A complete family** is laid down for you and is yours for good. A player with no cards waits for the end. Once { $players ->
        [2] the draw pile is empty
       *[other] only two players hold cards{ $pioche ->
            [oui] {" "}and there is nothing to draw
           *[non] {""}
        }
    }, the one on turn cannot miss, and collects the last families.{ $demandes ->
        [illimite] {""}
       *[other] {" "}The game also stops after **{ $demandes } requests**; among players with as many families, whoever holds the most cards of one family then comes first.
    }

    **A tip.** { $demande ->
        [toute] Anyone may take back a card that you were seen to get, and a request may be a bluff.
       *[famille] To ask for a Fox is to admit that you hold one, so listen well!
    } In your hand, a numbered chip reminds you who was seen to receive a card.
how_to_type = { $players ->
        [2] Type the family and the member: `rabbit father`.
       *[other] Type the family, the member and the player's number: `rabbit father 3`.
    }
score = { $score ->
        [one] { $score } family
       *[other] { $score } families
    }

option_familles = Size of the pack
    .value = { $value } families
option_pioche = Draw pile
    .value = { $value ->
        [oui] draw after a miss
       *[non] none, every card is dealt
    }
option_redemande = After getting a card
    .value = { $value ->
        [autre] ask a different player
       *[libre] ask anyone
    }
option_demande = Cards that may be asked for
    .value = { $value ->
        [toute] those of any family
       *[famille] those of a family that you hold
    }
option_demandes = Number of requests
    .value = { $value ->
        [illimite] no limit
       *[other] { $value } at most
    }

## The pack

family_lapin = Rabbit
    .button = 🐰 Rabbit
    .sign = 🐰
family_renard = Fox
    .button = 🦊 Fox
    .sign = 🦊
family_hibou = Owl
    .button = 🦉 Owl
    .sign = 🦉
family_grenouille = Frog
    .button = 🐸 Frog
    .sign = 🐸
family_cochon = Pig
    .button = 🐷 Pig
    .sign = 🐷
family_ours = Bear
    .button = 🐻 Bear
    .sign = 🐻
family_elephant = Elephant
    .button = 🐘 Elephant
    .sign = 🐘
member_grand_pere = Grandpa
    .the = Grandpa
    .button = 👴 Grandpa
member_grand_mere = Grandma
    .the = Grandma
    .button = 👵 Grandma
member_pere = Father
    .the = Father
    .button = 🎩 Father
member_mere = Mother
    .the = Mother
    .button = 👒 Mother
member_fils = Brother
    .the = Brother
    .button = 🧢 Brother
member_fille = Sister
    .the = Sister
    .button = 🎀 Sister
card = { $member } { $family }

## Controls

ask_family = { $alone ->
        [yes] Ask { $whom } for a card: from which family?
       *[no] Ask for a card: from which family?
    }
ask_member = { $alone ->
        [yes] Which of the { $family } family do you want from { $whom }?
       *[no] Which of the { $family } family do you want?
    }
ask_card = { $alone ->
        [yes] Which card do you want from { $whom }?
       *[no] Which card do you want? You then choose who to ask.
    }
ask_player = Who do you ask for { $card }?
player_button = { $number } · { $who }
request = { $family }: { $member } → { $whom }
numbered = { $number } for { $who }
requests_left = { $count ->
        [one] This is the last request.
       *[other] { $count } requests to go.
    }
chip_legend = -# A chip on a missing card shows who received it.

## Narration

dealt = { $pioche ->
        [0] All the cards are dealt.
       *[other] Everyone gets { COUNT($each, "card") }; the other { $pioche } make the draw pile.
    }
any_family = Here you may ask for a card of any family, even one of which you hold none.
given = { $who } asks { $whom } for { $card }, and gets the card!
refused = { $who } asks { $whom } for { $card }: no luck.
pioche = { $who } asks { $whom } for { $card }: “Go fish!”
bonne_pioche = { $who } asks { $whom } for { $card }, misses… and draws that very card!
you_draw = You draw { $card }.
refills = { $who } is out of cards and draws one.
lays = { $who } completes the { $family } family!
sweeps = With only { $whom } left to ask, { $who } cannot miss, and completes the { $families } { $count ->
        [one] family
       *[other] families
    }.
all_laid = Every family is complete.
limit_reached = All { $count } requests have been made. Ties go to the fullest unfinished family.
stalemate = No family completed in { $count } requests: the game stops. Ties go to the fullest unfinished family.

## Refusals

name_a_seat = Name the player by number: { $seats }.
not_in_the_pack = That family is not in this pack, which holds { $families }.
already_laid = The { $family } family is already complete.
must_hold_the_family = To ask for one of the { $family } family, you must already hold one.
already_yours = You already have { $card }: ask for a card that you are missing.
ask_an_opponent = Give an opponent's number: { $seats }.
no_cards = { $who } has no cards left: ask someone else.
first_request = The game's first request goes to the neighbour on your right: type { $seats }.
must_change = { $who } has just given you a card: at this table, you must ask someone else next.

## Text form and picture

hand_heading = Your hand:
family_line = - { $family } family: you hold { $held }; you are missing { $missing }.
seat_line = Seat { $number }, { $who }: { $cards ->
        [0] no cards
        [one] 1 card
       *[other] { $cards } cards
    }{ $count ->
        [0] {""}
        [one] , { $families } family complete
       *[other] , { $families } families complete
    }.
seen_line = - Received and still holds { $cards }.
pioche_line = Draw pile: { $count ->
        [0] empty
        [one] 1 card
       *[other] { $count } cards
    }.
recent_heading = Latest requests:
pioche_caption = Pile: { $count }
laid_caption = Complete
question_1 = Please may I have
question_2 = { $member } { $family }?
says_given = Here you are!
says_refused = Sorry, not at home.
says_pioche = Go fish!
says_bonne_pioche = Go fish… Lucky draw!
family_caption = { $family } family for { $who }!
to_gather = Families to gather
end_caption = { $count ->
        [0] Game over
       *[other] Well done, { $who }!
    }

## Reasons

asking = asking { $whom } for { $card }
why_seen = You saw { $whom } get { $card }: this request cannot fail.
why_deduced = The requests so far show that only { $whom } can have { $card }.
why_last = { $card } is all that you need for the { $family } family.
why_avowed = { $whom } has asked for the { $family } family, and so holds a card of it that nobody has seen.
why_fullest = You hold { $count } of the { $family } family: none of your others is fuller.
why_no_secret = Everyone knows that you hold the { $family } family, so asking for it gives little away.
why_keeps_quiet = This keeps quiet about your { $family } family, which nobody knows that you hold.
why_hopeless = The earlier requests showed that { $whom } did not have { $card }.
why_gives_away = That request told everyone that you held the { $family } family.
