title = ### { $game } : qui veut jouer ?
rematch = ### { $game } : la revanche
challenge = ### { $game } : { $who } lance un défi
declined = <@{ $id }> { $who } décline votre invitation (**{ $game }**). Sa place est ouverte à tous.
closed = La table (**{ $game }**) est fermée. Ouvrez-en une autre avec `/jouer`.
seats = **À table** ({ $taken } sur { $most })
invited = - { $who } · doit encore accepter
host = tient la table
team = équipe { $number }
rated = partie classée
unrated = partie non classée
set_position = position fixée : ni classement ni mise
position = La position de départ de la partie
in_order = -# Les places sont prises dans cet ordre.
private = fil privé : ni cote ni mise
amended = ⚠️ **Les conditions ont changé.** Touchez Accepter pour jouer ainsi.
agreed = C'est entendu : rendez-vous à la table.
hands = -# 📬 En vous asseyant, vous acceptez de recevoir votre main en message privé.
needs = -# Il faut { $allowed }.
length = ⏳ Environ { $about }{ $pace ->
        [relaxed] , si chacun passe tous les quarts d'heure
        [daily] , si chacun passe deux fois par jour
        [slow] , si chacun passe une fois par jour
        [free] , si chacun passe une fois par jour
       *[other] {""}
    }
shortened = -# Partie courte, vu le rythme. La partie entière dure environ { $about } : Réglages, puis Règles habituelles.
minutes = { COUNT($count, "minute") }
hours = { COUNT($count, "heure") }
days = { COUNT($count, "jour") }
example = Une partie en cours, pour l'exemple
settings = **{ $game } : réglages de la table**
on_record = -# Cette table n'est pas la vôtre : ce que vous y faites va au journal du serveur.
usual = Règles habituelles
stake_title = Mise de la partie
stake_blank = Jetons misés par joueur (0 : aucune mise)
preset = { $name ->
        [court] Partie courte
        [moderne] Règles modernes
        [livret] Règles traditionnelles
       *[other] Formule { $name }
    }
level = Niveau
    .n1 = débutant
    .n2 = bon joueur
    .n3 = expert
    .n4 = grand maître
menu = Menus
    .preset = Choisir une formule…
    .option = Changer une option…
    .pace = Rythme
    .remove = Libérer une place…
button = Boutons
    .join = Rejoindre
    .accept = Accepter
    .stand = Partir
    .decline = Décliner
    .team = Équipe { $number }
    .robot = 🤖 Ajouter un robot
    .start = Commencer
    .setup = ⚙️ Réglages
    .terms = Règles et rythme…
    .level = Robots : { $level }
    .stake = { $amount ->
        [0] Sans mise
       *[other] Mise : { $amount }
    }
    .rated = { $on ->
        [yes] Classée : oui
       *[no] Classée : non
    }
    .counters = { $on ->
        [yes] Pour du beurre : oui
       *[no] Pour du beurre : non
    }
teams = Pour jouer ensemble, asseyez-vous dans la même équipe.
