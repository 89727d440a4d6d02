why_saves_capot = Your side has no trick yet: { $card } wins this one, and saves you from a capot of { $points } points.
why_last_trick = You keep { $card }, a master card, for the last trick, which is worth { $points }.
