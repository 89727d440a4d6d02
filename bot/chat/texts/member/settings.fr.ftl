title = ### Mes réglages
quiet = 🌙 Heures calmes : { $hours ->
        [0] aucune
       *[other] de { $start } h à { $end } h
    }
zone = 🌍 Fuseau : { $zone }
holidays = 🏖️ Vacances : { $left ->
        [one] { $left } jour
       *[other] { $left } jours
    } à prendre cette année
away = **Vous êtes en vacances jusqu'au <t:{ $until }:f>.**
explained = -# Pendant vos heures calmes et vos vacances, les parties lentes et les défis ne vous appellent pas, et vos pendules lentes s'arrêtent. De nouvelles heures calmes valent à partir de votre prochain coup.
not_days = « { $typed } » n'est pas un nombre de jours.
language = Ma langue
    .auto = Langue : celle de mon Discord
    .fr = Langue : français
    .en = Langue : English
notify = Me prévenir de mon tour
    .channel = Parties lentes : me mentionner dans le salon
    .dm = Parties lentes : m'écrire en privé
    .digest = Parties lentes : un seul résumé, à 9 h
button = Boutons
    .hands_by_dm = Ma main en privé
    .text_mode = Texte sans image
    .confirm_moves = Confirmer mes coups
    .hours = 🌙 Fuseau et heures calmes
    .holidays = 🏖️ Vacances
    .blocks = 🚫 Blocages et défis
    .my_data = Recevoir mes données
    .erase = Effacer mes données
blank = Champs
    .hours = Fuseau et heures calmes
    .zone = Votre fuseau, ou une grande ville
    .quiet = Heures calmes (10 au plus ; vide : aucune)
    .holidays = Vacances
    .days = Jours à partir de maintenant (0 : je rentre)
