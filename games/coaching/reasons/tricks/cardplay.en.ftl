trick = trick

why_only_card = It is the only card that the rules let you play.
why_alike = The cards that you may play are all as good: no card still in play ranks between them.

## Leading

why_master_trump = Nothing beats { $card }: it wins the trick, and draws any trumps that your opponents have.
why_draw_trumps = You hold { $held } trumps, and the others { $out } at most between them: lead one to draw theirs.
why_cash = No opponent can beat { $card }: cash it while you have the lead.
why_master = Nobody has higher { $suit } than { $card }: only a trump can take it.
why_to_partner = { $who } holds { $top }, the master card in { $suit }: lead towards it.
why_partner_trumps = { $who } has no { $suit }: give your partner a chance to trump.
why_force_trump = { $who } has no { $suit }, and must spend a trump or leave you the trick.
why_force_out = In { $suit }, only { $top } beats { $card }: once it is out, { $heir } is master.
why_long_suit = You have { $count } { $suit }: wear the suit down, so that your last ones may win tricks.
why_low_lead = Little is lost with { $card }, and you keep { $kept } for later.
why_void = Once rid of { $card } you have no { $suit }, and can trump them.

## Following

why_protect = { $who }'s card could still be beaten: { $card } guards the trick better.
why_cheapest_winner = Of the cards that are sure to beat your opponents, { $card } is the cheapest.
why_bank = With { $card } the trick is safe, and so { $points ->
        [one] is the point
       *[other] are the { $points } points
    } of its cards.
why_trump = You have no { $suit }: trump with { $card } to beat { $best }.
why_sure = You beat { $best } with { $card }, and no opponent can take the trick back.
why_cover = Your cheapest card to beat { $best } is { $card }: your opponents must play higher, or lose the trick.
why_play_high = { $who } plays after you: play high, to make the trick hard to take back.
why_feed = { $who } is winning the trick: add { COUNT($points, "point") } to it with { $card }.
why_keep_trump = Your partner { $who } is winning the trick, so keep your trumps.
why_partner_winning = Your partner { $who } is winning the trick with { $best }, so play low.
why_bet_on_partner = { $who } plays after you and may take the trick: { $card } stakes { COUNT($points, "point") } on it.
why_leave_to_partner = { $who } plays after you and may take the trick: play low, and keep { $kept }.
why_duck = Let this trick go: you keep { $kept } for a later one.
why_cannot_win = You cannot beat { $best }: give up your lowest card.
why_discard = You cannot beat { $best }: throw your lowest card in { $suit }, which is no master.

## Faults

why_let_go = You let the trick go, though no opponent could beat { $sure }.
why_gives_points = The trick was lost, and { $card } gave your opponents { COUNT($points, "point") }.
why_wasted = You spent { $card } without taking the trick, and had lower cards.
why_over_partner = Your partner { $who } was already winning the trick, with { $best }.
why_overpaid = There was no need for { $card }: { $enough } was enough.
why_into_trump = { $who } had no { $suit } left, and might trump { $card }.
why_exposed = An opponent might still hold { $top }, and capture { $card }.
