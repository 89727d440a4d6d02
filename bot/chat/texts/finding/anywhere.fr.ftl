challenge = ⚔️ À quel jeu **défier { $who }** ?
menu = Menus
    .board = Jeux de plateau et de parcours…
    .cards = Jeux de cartes…
    .dice = Jeux de dés…
    .casino = Casino…
lobby = -# Tout le monde ici peut jouer, sans rien installer.
hands = -# Le bouton Ma main ne montre votre main qu'à vous.
moved = -# Ce plateau se trouve maintenant plus bas.
may_not_post = Ce serveur ne vous laisse pas afficher ici les messages d'autres applications : personne d'autre ne verrait la table. Il faut la permission « Utiliser des applications externes » et le droit d'écrire. Vous pouvez jouer en message privé.
no_clock = Ici, on joue sans pendule : je ne fais pas partie de cette conversation, et ne pourrais prévenir personne à temps. Retirez `rythme`.
no_stake = Les jetons appartiennent à un serveur qui m'a ajouté. Ici, on joue pour du beurre : retirez `mise`.
rematch_there = Demandez la revanche dans la conversation où la partie s'est jouée.
help =
    `/jouer` ouvre une table ici, ou lance un défi
    `/apprendre` `/règles` : un jeu en cinq minutes
    `/table` `/main` : le plateau, votre main
    `/parties` retrouve vos tables, où qu'elles soient
    `/réglages` : vos choix et vos données
    -# Ici, ni pendule, ni mise, ni cote.
install = Jouer en privé entre amis
no_table = Vous n'êtes à aucune table dans cette conversation. Ouvrez-en une avec `/jouer`, ou retrouvez les vôtres avec `/parties`.
