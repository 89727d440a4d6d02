why_saves_capot = Your side has no trick yet: { $card } wins this one, and saves you from a capot of { $points } points.
why_last_trick = You keep { $card }, a master card, for the last trick, which is worth { $points }.
why_lose_early = { $card } may be beaten, so lead it while { $kept } can win you the lead back: the last trick is worth { $points }.
