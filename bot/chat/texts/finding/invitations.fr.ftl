code =
    **{ $game } : votre invitation**
    Envoyez ceci à un ami, qui le tape en message privé avec moi ou sur un serveur où je suis :
    `/rejoindre code:{ $code }`
    -# Quiconque a ce code peut s'asseoir. Il expire { $when }, ou au début de la partie.
for_fun = -# Avec une personne extérieure à ce serveur, il n'y a ni mise ni cote.
members_only = -# Ce serveur n'accepte pas d'invités de l'extérieur : le code ne vaut que dans ses salons.
withdrawn = Le code ne vaut plus. Ceux qui sont assis gardent leur place ; **Réglages** permet d'en libérer une.
terms = On vous invite à cette table. Voici ses conditions.
seated = Vous avez votre place (**{ $game }**, avec { $who }). Vous jouez depuis <#{ $channel }>.
hands = -# Votre main arrive en message privé.
guest = de passage
button = Boutons
    .invite = ✉️ Inviter
    .withdraw = Retirer le code
