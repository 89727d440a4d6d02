not_here = Sur ce serveur, on ne joue pas avec des personnes de l'extérieur. Essayez en message privé avec moi.
not_there = Un serveur de cette table n'accepte pas d'invités.
not_admitted = Un serveur de cette table ne vous permet pas d'y jouer.
not_shown_here = Cette table ne peut pas s'afficher sur ce serveur. Essayez en message privé avec moi.
not_across = Un serveur de cette table ne fait plus jouer ses membres avec ceux des autres. Cherchez-en une autre avec `/chercher`.
no_stake = Il n'y a ni mise ni cote tant qu'une personne de l'extérieur est à table.
busy_elsewhere = Une autre table s'est ouverte depuis là où joue l'un de vous. Réessayez quand elle sera finie, ou ouvrez-en une nouvelle avec `/jouer` et invitez-vous.
no_host = Cette table vous accueillait : vous ne pouvez pas la rouvrir sans vos hôtes. Ouvrez la vôtre avec `/jouer`.

## Taking over a seat

seats_fixed = À cette table, les places ne changent pas de mains.
seat_staked = Il y a des jetons sur cette table : ses places ne changent pas de mains.
seat_gone = Cette place n'est plus libre. Ouvrez votre table avec `/jouer`.
sat_here = Vous avez déjà une place à cette table : celles qui se libèrent sont pour les nouveaux venus.
no_seat_for_you = Vous ne pouvez pas entrer dans cette partie : il faut ne jamais s'y être assis, et que les joueurs le veuillent.
claim_pending = { $who } a déjà demandé une place : les joueurs y répondent d'abord.
asked_lately = Vous venez de le demander à cette table. Vous pourrez recommencer <t:{ $when }:R>.
no_claim = Cette demande n'attend plus de réponse.

## Codes

not_a_code = Ce n'est pas un code. Un code a douze lettres et chiffres, comme `7KQ2-M9XD-4TRB` : qui tient la table l'obtient par **Plus**, puis **Inviter**.
several_codes = Il y a là plusieurs codes : n'en collez qu'un.
dead_code = Ce code ne mène à aucune table : il est mal recopié, expiré ou retiré. Demandez-en un nouveau à qui tient la table.
too_many_tries = Cela fait beaucoup de codes à la suite. Vous pourrez en essayer un autre <t:{ $when }:R>.
no_code_here = Cette table ne peut pas accueillir d'invités par un code.
needs_code = Cette table se tient ailleurs, et son invitation a pris fin. Demandez un code à qui la tient, puis tapez `/rejoindre`.
