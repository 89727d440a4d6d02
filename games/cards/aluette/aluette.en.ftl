name = Aluette
aliases = la vache, the cow, luette, Bouin aluette
pitch = The Vendée's game of grimaces: pull a face to tell your partner you hold Monsieur, Madame or the Cow, and don't get caught.
rules =
    **Aim.** You play two against two, but everyone counts **their own tricks**. Whoever has most wins the deal, and 1 point for their team; between equals, the first to get there has it.

    **A trick.** Everyone has nine cards; twelve more stay unseen. There are no trumps and no suit to follow: play what you like, the highest card wins and its player leads next. If the two highest are equal, the trick is **spoilt** (*pourri*): nobody takes it, and the same player leads again.

    { $signes ->
        [non] **The cards**, from high to low:
            - 🙄 **Monsieur** (3 of coins)
            - 😏 **Madame** (3 of cups)
            - 😉 **One-Eye** (2 of coins)
            - 😗 **the Cow** (2 of cups)
            - 👍 **the big nine** (of cups)
            - 🤙 **the little nine** (of coins)
            - ✌️ **the big two**, with the oak (of clubs)
            - ✍️ **the little two**, with the quill (of swords)
            - 😮 **the aces**
            - then kings, knights (N), jacks, and the rest from 9 down to 3.
       *[other] **The cards**, from high to low, with their signs:
            - 🙄 **Monsieur** (3 of coins): eyes raised
            - 😏 **Madame** (3 of cups): mouth to one side
            - 😉 **One-Eye** (2 of coins): a wink
            - 😗 **the Cow** (2 of cups): a pout
            - 👍 **the big nine** (of cups): a thumb
            - 🤙 **the little nine** (of coins): a little finger
            - ✌️ **the big two**, with the oak (of clubs): two fingers
            - ✍️ **the little two**, with the quill (of swords): pretend to write
            - 😮 **the aces**: an open mouth
            - then kings, knights (N), jacks, and the rest from 9 down to 3.
    }

    **Mordienne.** Take nothing at first, then all the last tricks in a row, none of them spoilt, and so have more than { $revision ->
        [1] anyone else
       *[other] each opponent (your partner's do not matter)
    }: the deal is worth 2 points.

    **Signs.** { $signes ->
        [non] This table plays without them.
       *[other] { $signes ->
            [auto] After the deal, your good cards are secretly signalled to your partner for you
           *[manuel] After the deal, secretly tell your partner your good cards
        }; 🤷 *misère* says that you have none, and 😬 *mordienne* that you are trying for it. A sign cannot lie. Each opponent has a { $reperage }% chance of spotting each sign, and you will not know. A sign not yet made may go with a card later.
    } Out loud, anything goes, even bluffing.

    **The end.** { $cible ->
        [aucune] { $donnes ->
            [1] After a single deal
           *[other] After { $donnes } deals
        }, the team in front wins; a tie gets up to three extra deals.{ $donnes ->
            [1] {""}
            [2] {""}
           *[other] {" "}Play stops early if a team cannot be caught.
        }
       *[other] The first team to { $cible } points wins; failing that, the team in front after twenty deals.
    }
how_to_type = Type a card (`cow`, `king`, `7 of cups`, `7c`){ $signes ->
        [non] {""}
       *[other] , with a sign if you like (`7c + cow`)
    }.{ $signes ->
        [manuel] {" "}After the deal: `signs monsieur ace`, or `signs none`.
       *[other] {""}
    }
score = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }

option_donnes = Number of deals
    .value = { $value }
option_cible = Game to
    .value = { $value ->
        [aucune] a set number of deals
       *[other] { $value } points
    }
option_signes = Signs
    .value = { $value ->
        [auto] all made for you
        [non] not allowed
       *[manuel] as each player chooses
    }
option_reperage = Risk that an opponent spots a sign
    .value = { $value }%

## Cards and signs

monsieur = Monsieur
    .short = Monsieur
    .gesture = 🙄 Monsieur
madame = Madame
    .short = Madame
    .gesture = 😏 Madame
borgne = One-Eye
    .short = One-Eye
    .gesture = 😉 One-Eye
vache = the Cow
    .short = Cow
    .gesture = 😗 Cow
grand_neuf = the big nine
    .short = Big 9
    .gesture = 👍 Big 9
petit_neuf = the little nine
    .short = Little 9
    .gesture = 🤙 Little 9
grand_deux = the big two
    .short = Big 2
    .gesture = ✌️ Big 2
petit_deux = the little two
    .short = Little 2
    .gesture = ✍️ Little 2
as = an ace
    .short = Ace
    .gesture = 😮 Ace
misere = misère (no good card)
    .short = Misère
    .gesture = 🤷 Misère
mordienne = mordienne
    .short = Mordienne
    .gesture = 😬 Mordienne
card = { $rank ->
        [A] the ace
        [R] the king
        [C] the knight
        [V] the jack
       *[other] the { $rank }
    } { $suit ->
        [deniers] of coins
        [coupes] of cups
        [batons] of clubs
       *[epees] of swords
    }
    .short = { $rank ->
            [A] Ace
            [R] King
            [C] Knight
            [V] Jack
           *[other] { $rank }
        } { $suit ->
            [deniers] 🟡
            [coupes] 🏆
            [batons] 🌿
           *[epees] ⚔️
        }
aces = { $count } aces
another_ace = { $nth ->
        [3] a third ace
        [4] the fourth ace
       *[other] another ace
    }
index = { $rank ->
        [R] K
        [C] N
        [V] J
       *[other] { $rank }
    }

## Controls

ask_signs = Which signs do you make, to tell your partner your good cards? Each opponent has a { $odds }% chance of spotting each one. 😬 Mordienne says that you are after the last tricks.
ask_card = Play any card: the highest wins, whatever its suit.
ask_card_with_signs = Tap the signs to make, then the card to play. They speak of the cards that you keep.
button_all = { $misere ->
        [yes] Signal my misère
       *[no] Signal my good cards
    }
button_no_sign = No signs
button_send = { $count ->
        [one] Make this sign
       *[other] Make these { $count } signs
    }
button_signs = Play with a sign…

## Narration

time_for_signs = Everyone chooses their signs, in secret.
signs_done = Glances have been exchanged. { $who } leads.
you_sign = { $count ->
        [0] You make no sign.
       *[other] You signal { $signs }.
    }
signs_to_you = { $who } signals to you: { $signs }.
spots = 👀 You catch { $who } signalling { $signs }.
pourri = A tie: the trick is spoilt{ $last ->
        [yes] .
       *[no] , and { $who } leads again.
    }
had_signed = { $who } had signalled { $signs }.
spotted = { $sign }{ $count ->
        [0] {""}
       *[other] {" "}(spotted by { $who })
    }
wins_deal = { $who } has the most tricks ({ $tricks }): 1 point for { $team }.
wins_first = { $who } was first to { $tricks ->
        [one] take a trick
       *[other] { $tricks } tricks
    }: 1 point for { $team }.
makes_mordienne = Mordienne! { $who } wins with { $tricks ->
        [one] the last trick alone
       *[other] the last { $tricks } tricks
    }: 2 points for { $team }.
all_pourri = Nine spoilt tricks: nobody scores.
extra_deal = The teams are level: one more deal is played.
target = { $who } reach { $target } points.
out_of_reach = { $who } can no longer be caught.
last_deal = The last deal is over.

## Refusals

signs_first = Play has not begun: first choose your signs, or `signs none`.
signs_go_with_a_card = A sign must now go with a card: `7c + cow`.
no_signs = This table plays without signs.
sign_false = A sign cannot lie: the cards that you keep do not let you signal { $sign }.
sign_made = You have already signalled { $sign } in this deal.

## Text form and picture

order = -# From the top: the eight named cards (green buttons), then ace, king, knight (N), jack, and 9 down to 3.
donnes_line = A game of { $count ->
        [one] one deal.
       *[other] { $count } deals.
    }
cible_line = Game to { COUNT($count, "point") }.
front_line = { $who } is winning the deal.
small_print = -# { $line }
signs_line = { $who } has signalled { $signs }.
own_signs_line = You have signalled { $signs }.
ladder_title = Highest cards
front_title = Winning the deal
nobody = nobody

## Reasons

why_signs = A partner who knows your good cards will not waste theirs on the same trick.
why_misere = You have no card with a sign: misère warns your partner not to count on you.
why_in_front = No opponent can beat { $card }, and this trick puts you in the lead of the deal.
why_spoil = You match { $who }'s card with { $card }: unless someone plays higher, nobody takes the trick.
why_signed = { $who } signalled { $card } and plays after you, so play low.
why_strong_lead = Your opponents can hold at most { COUNT($count, "card") } as good as { $card }: they must spend one, or lose the trick.
