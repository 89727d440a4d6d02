welcome = 🎲 **Mallette** : { $count } jeux de plateau, de cartes et de dés, en dix minutes ou sur dix jours. Tout se joue avec des boutons.
where = Où
    .server = -# Plus tard, `/jouer` va droit à un jeu, et `/parties` retrouve vos tables.
    .dm = -# `/rejoindre` ouvre l'invitation d'un ami, et `/parties` retrouve vos tables.
    .outside = -# `/jouer` ouvre une table ici, sans pendule, mise ni cote. `/table` la remontre.
more = Tapez `/` pour voir toutes mes commandes.
first_game = **Une première partie, contre les robots ?**
no_bot = Ce serveur a mes commandes, mais je n'en suis pas membre : je ne peux donc pas y tenir de partie. Une personne qui a la permission « Gérer le serveur » peut m'ajouter avec ce bouton.
policy =
    🔒 **Confidentialité**
    Je garde votre identifiant Discord, votre nom et votre langue, vos réglages, blocages, sanctions, parties, cotes, trophées, titres et jetons. Ils ne servent qu'à jouer, et ne sont ni vendus ni partagés. Je ne lis pas vos messages.
    Les membres d'un serveur en voient les classements, les profils et les parties finies. La personne qui héberge ce bot peut lire la base de données.
    Tout reste jusqu'à ce que vous l'effaciez. Les données d'un serveur disparaissent 30 jours après mon départ.
    `/réglages` vous donne une copie de vos données, ou les efface. Il reste alors une empreinte de votre identifiant, pour que vos limites tiennent, ainsi que les journaux et les sauvegardes de l'hébergeur.
button = Boutons
    .privacy = Confidentialité
    .invite = Ajouter le bot
    .home = ↩ Aide
    .shelf = 🎲 Tous les jeux
    .learn = 🎓 Apprendre
    .find = 👥 Qui veut jouer ?
    .puzzles = ⚖️ Duplicates
    .server = 🛠️ Organiser
    .mygames = Mes tables
    .replays = Revoir
    .profile = Profil
    .ranking = Classement
    .events = Tournois
    .balance = Jetons
    .settings = Mes réglages
