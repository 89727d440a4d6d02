## The board and the panel

stake = mise de { $amount }
buy_in = cave de { $amount }
for_fun = pour du beurre
option = { $label } : { $value }
not_in_box = pas dans la boîte
commitment = -# 🔒 Empreinte du hasard : { $digest }
seed = -# 🔓 Graine du hasard : { $seed }
your_turn = ▶️ **À vous de jouer**
turn_of = ▶️ **Au tour { DE($who) }**
only_you = ▶️ **À vous, { $who }**
waiting_for = ⏳ On attend **{ $who }**
last_call = ⏳ **Dernières mises**
time_left = ⏱ { $clocks } (+{ $increment } s par coup)
paused = ⏸️ **Partie en pause.** Le premier qui joue la relance.
paused_match = ⏸️ **Match en pause.** Il reprend au prochain coup, ou de lui-même { $when }.
held = -# Je n'ai pas pu répondre à un joueur : la pendule est arrêtée quelque temps.
cut = -# { $count ->
        [0] Le détail
        [one] […] Une ligne de plus
       *[other] […] { $count } lignes de plus
    }{ $vital ->
        [0] {""}
        [one] , dont une qui vous concerne,
       *[other] , dont { $vital } qui vous concernent,
    } { $where }.
cut_where = Où
    .text = sous 📝 En texte
    .more = sous Plus…, puis 📝 En texte
    .hand = avec `/main`, puis 📝 En texte
plain = -# Une erreur de ma part m'empêche de tout afficher. La partie continue.
by_typing = -# Jouez avec `/coup`, qui propose les coups possibles.
holding = { $who } : { $what }
holding_rest = { $others ->
        [0] Tout le monde
       *[other] les autres
    } : { $what }
hands_by_dm = -# Chacun joue depuis ses messages privés, ou ici avec le bouton Ma main.
play_in_private = -# Chacun joue de son côté, avec le bouton Mon jeu.
crowded = -# Les autres boutons (règles, nulle, pause…) s'affichent avec `/main`.
answer_under_more = -# Pour répondre, touchez Plus…
open_seats = -# Table ouverte : misez pour vous asseoir, avec { $amount }.
dms_closed = 📪 Je ne peux pas écrire en privé à { $who } : le bouton **Ma main** affiche son jeu ici, à l'abri des regards.
draw_offered = 🤝 { $who } propose la nulle : `/nulle` pour accepter.
takeback_asked = ↩️ { $who } demande à reprendre son dernier coup.
pause_asked = ⏸️ { $who } { $count ->
        [one] propose
       *[other] proposent
    } une pause. Les pendules tournent tant que tous n'ont pas accepté, avec `/pause`.
proposed = Propositions
    .cancel = 🏳️ { $who } { $count ->
        [one] propose
       *[other] proposent
    } d'annuler la partie : ni gagnant ni cote, et chacun reprend ses jetons. Tous doivent accepter avant le prochain coup.
    .last_deal = 🏁 { $who } { $count ->
        [one] propose
       *[other] proposent
    } d'arrêter après cette donne : les scores décideront, et le résultat comptera. Tous doivent accepter avant le prochain coup.
last_deal = 🏁 Cette donne est la dernière, comme convenu.
declined = Refus
    .takeback = ↩️ { $who } refuse la reprise.
    .pause = ⏸️ { $who } préfère continuer sans pause.
    .ending = ▶️ { $who } préfère jouer la partie jusqu'au bout.
    .seat = 🪑 { $who } préfère garder la table telle qu'elle est.
stand_in = 🤖 Un robot tient la place { DE($who) }.
away = 🤖 Un robot tient votre place.
premoved = { $count ->
        [one] **{ $moves }** partira à votre tour, si c'est permis. Refaites ce choix pour l'annuler.
       *[other] **{ $moves }** partiront, dans cet ordre. Refaites un choix pour l'annuler.
    }
confirm_move = Confirmez-vous ce coup : **{ $move }** ?

button = Boutons
    .hand = 🃏 Ma main
    .panel = 🎯 Mon jeu
    .table = ⬇️ Ramener le plateau en bas
    .settings = ⚙️ Mes réglages et données
    .refresh = 🔄 Actualiser
    .rules = 📖 Règles
    .text = 📝 En texte
    .story = ▼ { $count ->
        [one] La dernière ligne
       *[other] La suite : { $count } lignes
    }
    .hint = 💡 Conseil
    .analyse = 🔍 Analyser, prévoir
    .more = Plus…
    .next = ⏭️ Partie suivante
    .play = Jouer
    .answer = Répondre
    .see = Voir la table
    .confirm = Confirmer
    .cancel = Annuler
    .draw = 🤝 Proposer la nulle
    .draw_yes = Accepter la nulle
    .draw_no = Refuser la nulle
    .undo = ↩️ Reprendre mon coup
    .undo_yes = Accorder la reprise
    .undo_no = Refuser la reprise
    .pause = ⏸️ Proposer une pause
    .pause_yes = Accepter la pause
    .pause_no = Pas de pause
    .resume = Reprendre la partie
    .propose_cancel = 🏳️ Proposer d'annuler
    .propose_last_deal = 🏁 Proposer de finir sur cette donne
    .agree_cancel = Annuler la partie
    .agree_last_deal = Finir sur cette donne
    .disagree = Refuser
    .unagree = Retirer mon accord
    .nudge = 👋 Relancer
    .mygames = 📥 Mes tables
    .back = Reprendre ma place
    .leave = Quitter la table
    .stay = Rester
    .export = 💾 Exporter
    .record = 💾 Feuille de partie
    .replay = 🎞️ Revoir
    .rematch = Revanche
    .again = Rejouer

## The end

wins = 🏆 **{ $who } { $count ->
        [one] gagne
       *[other] gagnent
    } !**
drawn = 🤝 **Égalité.**
solved = 🎉 **Bravo !**
over = 🏁 **Partie terminée.**
stakes_back = 🪙 Chacun a récupéré sa mise.
standing = { $place } { $who } : { $score }
gain = { SIGNED($net) } 🪙
rating = cote { $rating } ({ SIGNED($change) })
one_rival = -# Passé { $most } points de cote pris à un même adversaire, le battre encore ne rapporte rien.
tally = 📋 En { $games } parties : { $totals }
tally_wins = { $who } { $wins }
tally_net = { $who } { SIGNED($net) }
record = Voici la feuille de partie. Avec le fichier JSON, `mallette verify` refait chaque tirage à partir de la graine.
export = Voici la partie, à ouvrir dans un autre logiciel.

## Lists

state = État
    .my_turn = à vous de jouer
    .waiting = aux autres de jouer
    .paused = en pause
    .away = place à reprendre
    .lobby = attend des joueurs
    .open = une mise vous y donne une place
    .invited = on vous y invite
    .asked = une demande attend votre réponse
no_games = Vous n'êtes à aucune table. Ouvrez-en une avec `/jouer`.
which_table = À quelle table ?
move_in_channel = Plusieurs tables vous attendent : tapez ce long coup dans le salon de la sienne.

## Answers

done = C'est fait.
not_shown = Je n'arrive pas à afficher cette table pour l'instant. La partie est gardée, avec tous les coups joués, et aucune pendule ne tourne d'ici là. Si cela dure, demandez à un modérateur de vérifier mes permissions dans son salon.
noted = C'est noté : la table est prévenue.
hint = 💡 **{ $move }**
    { $reason }
no_hint = Il n'y a de conseils qu'aux tables sans mise et non classées.
no_table = Aucune table n'est ouverte dans ce salon. Ouvrez-en une avec `/jouer`, ou retrouvez les vôtres avec `/parties`.
which_game = Il manque le jeu : relancez `/jouer` en ajoutant par exemple `jeu:dames`. `/jeux` les présente tous.
opened_in = Votre table (**{ $game }**) vous attend dans <#{ $channel }>.
busy = Ce salon a déjà sa table (**{ $game }**), et je ne peux pas en ouvrir une autre ici. Attendez la fin, changez de salon, ou écrivez-moi en privé pour jouer contre les robots.
my_threads_spent = Ce salon a déjà sa table, et vous venez d'y ouvrir beaucoup de fils. Vous pourrez en ouvrir un autre <t:{ $when }:R>.
threads_spent = Ce salon a déjà sa table, et Discord ne m'y laisse plus ouvrir de fil pour l'instant. Réessayez { $when }, ou changez de salon.
no_thread = Ce salon a déjà sa table, et Discord n'a pas ouvert de fil pour la vôtre. Réessayez, ou changez de salon.
for_later = -# 🌙 <@{ $id }> ne reçoit pas de notifications en ce moment, et trouvera cette invitation plus tard.
not_a_bot = Les autres bots ne jouent pas. Choisissez un membre, ou `adversaires: robots`.
private_thread = Je ne fais pas partie de ce fil privé, et ne pourrais pas y tenir une table. Mentionnez-moi dans un message pour m'y ajouter, puis réessayez.
missing_rights = Pour tenir une table dans ce salon, il me manque : { $rights }. Un modérateur peut me les donner dans les permissions du salon.
right = Permissions
    .view_channel = « Voir le salon »
    .send_messages = « Envoyer des messages »
    .send_messages_in_threads = « Envoyer des messages dans les fils »
    .create_public_threads = « Créer des fils publics »
    .read_message_history = « Voir les anciens messages »
    .attach_files = « Joindre des fichiers »
left = Vous avez quitté la table.
stayed = Rien n'a changé.
too_slow = J'ai mis trop de temps à répondre : touchez à nouveau le bouton.
too_fast = Doucement : trop de clics à la fois. Réessayez dans une seconde.
old_command = Cette commande a changé, et rien n'a été fait. Tapez-la à nouveau ; si cela ne suffit pas, relancez Discord.
restarting = Je redémarre, et rien n'a été joué. Réessayez dans un instant : vos parties sont gardées.
error = Une erreur de ma part m'a empêché de répondre. `/table` montre où en est la partie ; si cela se répète, prévenez la personne qui héberge le bot.
