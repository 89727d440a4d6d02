why_saves_capot = Votre camp n'a encore aucun pli : { $card } fait celui-ci, et vous évite un capot à { $points } points.
why_last_trick = Vous gardez { $card }, une carte maîtresse, pour le dernier pli, qui vaut { $points }.
why_lose_early = { $card } risque de perdre : jouez cette carte tant que { $kept } peut vous rendre la main, car le dernier pli vaut { $points }.
