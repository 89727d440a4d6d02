name = Tarot
aliases = French tarot
pitch = 78 cards, 21 trumps and three bouts: dare a garde against the table, or call a king with five players, and bring the Petit home.
rules =
    **Aim.** In each deal one player **takes**, and must win enough points against the rest: 56, 51, 41 or 36 of the 91, with 0, 1, 2 or 3 **bouts** in their tricks. The bouts are the 21, the 1 of trumps (the **Petit**) and the **Excuse**.

    **The cards.** 21 trumps, the Excuse and four suits: king, queen, cavalier, jack, then 10 down to 1. A bout or a king counts 4½, a queen 3½, a cavalier 2½, a jack 1½, the rest ½. Everyone gets { $hand }, and { $chien } form the **chien**. The Petit with no other trump or Excuse voids the deal.

    **The bidding.** Everyone speaks once, to pass or outbid. If all pass, the cards are dealt again.
    - **Prise** (× 1) or **garde** (× 2): the taker shows the chien, takes it, and **discards** as many cards, which count for them. Never a king or a bout; a trump only for want of other cards, and face up.
    - **Garde sans** (× 4): the chien stays unseen, and counts for the taker.
    - **Garde contre** (× 6): it counts for the defence.{ $players ->
        [5] {"\u000A\u000A"}**The call.** Before seeing the chien, the taker calls a king (a queen, with all four kings, and so on). Its holder is their secret partner. If it is in the chien or their own hand, they play alone. The first lead may not be in the called suit, except for that card.
       *[other] {""}
    }
rules_play =
    **A trick.** The highest trump wins, or else the highest card of the suit led. You must **follow suit**, or else **trump**, or else play anything. A trump must always **go higher** if it can, even over a partner.

    **The Excuse** may be played at any time. It does not win the trick, but stays with its side, which gives ½ point for it. In the last trick it is captured, unless it is led by a side that has won all the others: it then wins, and the Petit is *au bout* in the trick before.
rules_score =
    **Scoring.** The contract is worth 25 plus the points over or under, times its multiplier; a half point goes to the winners. Add:
    - a **poignée**, shown just before one's first card: { $simple }, { $double } or { $triple } trumps give the winning side 20, 30 or 40. The Excuse may stand in for a missing trump;
    - the **Petit au bout**: 10 times the multiplier, to the side that wins it in the last trick;
    - a **chelem**, every trick: 200, or 400 if announced, which gives the lead; announced and missed, it costs 200.
    Each defender pays that total to the attack, or receives it{ $players ->
        [5] ; the partner has one share, and the taker the rest.
       *[other] .
    } After { COUNT($donnes, "deal") }, the highest total wins.

    **Our choices.** All else follows the French Tarot Federation. Play goes clockwise. A poignée shows the highest trumps. If nobody takes three times running, that counts as a deal.
how_to_type = A card: `C♥`, `1 spades`, `king of clubs`; a trump: `12`, `petit`, `excuse`. Before the play: `pass`, `garde`, { $players ->
        [5] `call K♥`, `discard 2 5 spades J♦`
       *[other] `discard 2 3 5 spades J♦ 4♦ 7♣`
    }, `play`, `poignee { $simple }`.
score = { COUNT($score, "point") }

option_donnes = Number of deals
    .value = { $value ->
        [auto] one for each player
       *[other] { $value }
    }

card = { $card ->
        [petit] the Petit
        [excuse] the Excuse
       *[other] the { $card }
    }
contract = { $times ->
        [2] garde
        [4] garde sans
        [6] garde contre
       *[1] prise
    }

## Controls

ask_bid = Do you take? You speak only once.
ask_call = { $has_kings ->
        [yes] You hold all four kings. Call a card
       *[no] Call a king
    }: whoever holds it plays with you, in secret.
ask_discard = { $left ->
        [0] Your discard is complete: confirm it, or change a card.
       *[other] Discard { $count } cards, which will count for you: tap a suit, then its cards. { $left } to go.
    }
ask_discard_trumps = All your suit cards but the kings must be discarded. Add { COUNT($count, "trump") }, which everyone will see.
ask_open = Shall we play? Now is the time to announce a chelem, if you expect to win every trick.
ask_chelem = You will lead, and must win every trick: a bonus of 400, or a penalty of 200.
ask_first_lead = You lead, but not { $suit }, the called suit, except with { $card }.
ask_after_excuse = The Excuse asks for nothing: your card sets the suit.
ask_trump = { $ruffs ->
        [yes] You have no { $suit }: you must play a trump.
       *[no] You must follow with a trump.
    }
ask_higher_trump = { $ruffs ->
        [yes] You have no { $suit }: you must overtrump { $card }.
       *[no] You must go higher: play a trump above { $card }.
    }
ask_any = { $ruffs ->
        [yes] You have neither { $suit } nor trumps
       *[no] You have no trumps
    }: play any card.
button_bid = { $times ->
        [2] Garde
        [4] Garde sans
        [6] Garde contre
       *[1] Prise
    } × { $times }
button_appelle = Call { $cards }
button_ecart = Discard { $cards }
button_joue = Play
button_chelem = Announce the chelem
button_ask_chelem = Chelem…
button_poignee = Poignée of { $count }
button_trumps = Trumps
button_done = Confirm

## Narration

lone_petit = { $who } has the Petit alone, and shows the hand: { $cards }. The deal is thrown in.
bids = { $who } bids a { $contract }.
calls = { $who } calls { $card }.
takes_chien = { $who } plays a { $contract } and takes the chien: { $cards }.
leaves_chien = { $who } plays a { $contract }: the chien stays unseen, and counts for { $times ->
        [6] the defence.
       *[4] the attack.
    }
discards = { $who } discards.
discards_trumps = Trumps discarded: { $cards }.
opens = { $who }: “Play!”
announces_chelem = { $who } announces a chelem!
shows = { $who } shows a poignée of { $count } trumps: { $cards }.
is_partner = { $who } has the called card, and plays with { $taker }.
is_alone = { $who } has the called card, and so plays alone.
takes_excuse = { $who } takes the last trick, and the Excuse with it.
aside = { $discarded ->
        [yes] The discard
       *[no] The chien
    }: { $cards }.
counts = { $who } { $count ->
        [one] makes
       *[other] make
    } { $points }, needing { $needed } with { COUNT($bouts, "bout") }: **{ $contract } { $made ->
        [yes] made
       *[no] lost
    } by { $margin }**.
sum = { $parts }.
of_contract = Contract (25 + { $margin }) × { $times }: { SIGNED($points) }
of_poignees = poignée { SIGNED($points) }
of_petit_au_bout = Petit au bout { SIGNED($points) }
of_chelem = chelem { SIGNED($points) }
mark = { $who } { SIGNED($points) }
marks = Scored: { $marks }.

## Refusals

bidding_first = The bidding is not over: `pass`, `prise`, `garde`, `garde sans` or `garde contre`.
must_outbid = You must bid more than a { $contract }, or pass.
call_a_king = Call a king: `call K♥`. A queen may be called only with all four kings.
discard_so_many = You must discard { $count } cards, no more and no fewer.
never_discarded = A king or a bout is never discarded: keep { $card }.
trumps_go_last = A trump is discarded only for want of other cards, kings aside.
open_first = First say `play`, or `chelem` to announce every trick.
no_poignee = You may show one poignée, just before your first card, if you hold its trumps: `poignee { $simple }`, { $double } or { $triple }.
play_a_card = The play has begun: you must play a card.
not_that_card = That card cannot be played. { $rule }

## Text form and picture

order = -# Bouts and kings 4½, Q 3½, C 2½, J 1½, the rest ½. The taker needs 56, 51, 41 or 36 with 0, 1, 2 or 3 bouts.
totals_line = Score, over { COUNT($deals, "deal") }: { $totals }.
poignee_line = -# { $who }'s poignée: { $cards }.
chien_line = The chien: { $cards }.
ecart_line = Discarded: { $cards }.
auction_title = Bidding
contract_title = Contract
chien_title = Chien
ecart_title = Discard
called = calls { $card }
chelem = chelem!
has_taken = taker
partner = partner
no_bid = no bid yet

## Reasons

holding = { COUNT($trumps, "trump") }, { COUNT($bouts, "bout") } and { COUNT($kings, "king") }
why_bid = You hold { $held }: if you keep your bouts, you will need { $needed } points.
why_pass = You hold { $held }: that is too little to { $outbid ->
        [yes] outbid.
       *[no] take.
    }
why_call = You lack { $card }, which would back up { $count ->
        [0] your void
        [one] your card
       *[other] your { $count } cards
    } in { $suit }.
why_void = After this discard you can trump { $suits } at once.
why_put_away = This discard puts { $points } points out of reach.
why_joue = Your hand does not guarantee every trick, and a missed chelem costs 200.
why_chelem = Your trumps will draw all the others, and the rest of your hand cannot be beaten.
why_poignee = A poignée's bonus goes to the winners, and you took in order to win.
why_excuse_now = The end is near: play the Excuse before the last trick, where it would be captured.
why_excuse_saves = The Excuse saves you from exposing { $card }, and stays with your side.
why_excuse_keeps_trump = The Excuse spares you a trump, and stays with your side.
why_excuse_kept = You kept the Excuse for the last trick, where it can be captured.
why_petit_home = This trick is safe for your side: bring the Petit home in it.
why_petit_risked = The trick was not safe for your side, and you risked the Petit in it.
why_hunt = The Petit is still out: nothing beats { $card }, which may bring it down.
why_lowest_trump = You must play a trump, and { $card } is the lowest allowed{ $petit ->
        [yes] , the Petit aside.
       *[no] .
    }
why_bank = With { $card }, you make sure of the trick.
why_feed = { $who } is winning the trick: add { $card }, which counts { $points }.
why_bet_on_partner = { $who } plays after you and may take the trick: stake { $card } on it, which counts { $points }.
why_gives_points = The trick was lost, and you gave it { $card }, which counts { $points }.
