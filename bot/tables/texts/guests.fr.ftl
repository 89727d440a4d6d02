not_here = Sur ce serveur, on ne joue pas avec des personnes de l'extérieur. Essayez en message privé avec moi.
not_there = Le serveur de cette table n'accepte pas d'invités.
not_admitted = Le serveur de cette table ne vous permet pas d'y jouer.
no_stake = Il n'y a ni mise ni cote tant qu'une personne de l'extérieur est à table.
busy_elsewhere = Une autre table s'est ouverte depuis là où joue l'un de vous. Réessayez quand elle sera finie, ou ouvrez-en une nouvelle avec `/jouer` et invitez-vous.
no_host = Cette table vous accueillait : vous ne pouvez pas la rouvrir sans vos hôtes. Ouvrez la vôtre avec `/jouer`.
