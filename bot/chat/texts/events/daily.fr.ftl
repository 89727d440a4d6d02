today = ### ⚖️ Les duplicates du jour
    Le même départ pour tout le serveur, chacun à son heure : un seul essai, sans conseil. Jouez pour voir le classement. Fin { $when }.
past = ### ⚖️ Les duplicates du { $day }
game = **{ $game }** · { $players ->
        [0] personne n'a encore joué
        [one] 1 joueur
       *[other] { $players } joueurs
    }
begun = -# Votre essai est en cours{ $timed ->
        [yes] , et le chronomètre tourne.
       *[no] .
    }
streak = 🔥 Vous avez joué { $days } jours de suite.
streaks = 🔥 **Jours de suite :** { $runs }
run = { $who } { $days }
others = Autres duplicates à jouer…
audience = { $private ->
        [yes] À deux
       *[no] Pour tout le serveur
    }
label = duplicate du jour
needs_server = Chaque serveur a ses duplicates du jour : lancez `/casse-tête` sur l'un d'eux.
button = Boutons
    .play = Jouer : { $game }
    .resume = Reprendre : { $game }
    .done = Classement : { $game }
    .today = Duplicates du jour
    .yesterday = Hier
    .own = Ouvrir un duplicate
which = ### Un duplicate de quel jeu ?
    Je l'annonce dans ce salon, et tout le serveur a { $days } jours pour le jouer.
    -# Pour défier une seule personne, passez par `/duplicate`.
