look_alike = Une imitation de Discord
welcome = Bienvenue dans Mallette, { $name } !
    .about = Le bot est le vrai ; le serveur est fictif, et rien n'est conservé. En haut, avancez le temps ou devenez un autre membre, dans cet onglet ou un nouveau. Tapez / pour les commandes ; un clic droit ou un appui long sur un membre permet de le défier.
    .group = Un groupe privé entre Alice, Bruno et Emma. Le bot n'en fait pas partie : ils ont ajouté Mallette à leur propre compte. Tapez /jouer, ou faites un clic droit ou un appui long sur un ami.
    .first_game = Une première partie, contre les robots ?
    .help = Tout le reste…
time = Avancer le temps
skip = Avancer le temps
    .minutes = +2 min
    .hour = +1 h
    .day = +1 jour
skip_about = Avancer le temps
    .minutes = Avancer de deux minutes
    .hour = Avancer d'une heure
    .day = Avancer d'un jour
places = Salons et messages privés
direct = Messages privés
members = Devenir un autre membre
member = { $name } ({ $server }, { $language ->
        [fr] en français
       *[en] en anglais
    }{ $manager ->
        [yes] , admin
       *[no] {""}
    })
messages = Messages
unread = non lu
mentions = { $count ->
        [one] 1 mention
       *[other] { $count } mentions
    }
new_dm = Message privé de Mallette
apps = Applications › Mallette
not_here = { $name } n'est pas dans cette conversation.
thread = Nouveau fil :
used = { $name } a utilisé
thinking = Mallette réfléchit…
private = Visible de vous uniquement
    .dismiss = Masquer
unknown = inconnu
file_size = { $size } ko
box = Un message, ou / pour une commande
    .example = Message, ou /jouer
commands = Commandes
suggestions = Suggestions
send = Envoyer
cancel = Annuler
offline = La démo est arrêtée. Relancez-la, puis ouvrez sa nouvelle adresse.
gone = Ce message n'est plus là.
no_answer = Le bot n'a pas répondu.
too_long = Ce texte dépasse { $most } caractères.
no_command = { $count ->
        [0] « { $typed } » n'est pas une commande d'ici. Le bouton / les montre toutes.
       *[other] « { $typed } » ne suffit pas. Essayez : { $near }.
    }
no_options = /{ $command } ne prend pas d'option.
no_option = Cette commande n'a pas d'option « { $typed } ».{ $count ->
        [0] {""}
       *[other] {" "}Elle a : { $known }.
    }
option_twice = L'option « { $option } » est donnée deux fois.
option_needed = Il manque l'option « { $option } ». Écrivez : { $model }
not_a_choice = Pour « { $option } », choisissez parmi : { $known }.
not_a_number = « { $option } » demande un nombre entier.
