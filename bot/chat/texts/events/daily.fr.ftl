today = ### 🧩 Les défis du jour
    Le même départ pour tout le serveur, un seul essai, sans indice. Chaque classement se dévoile une fois que vous avez joué. Fin { $when }.
past = ### 🧩 Les défis du { $day }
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
label = défi du jour
needs_server = Chaque serveur a ses défis et ses classements : lancez `/casse-tête` sur l'un d'eux.
button = Boutons
    .play = Jouer : { $game }
    .resume = Reprendre : { $game }
    .done = Classement : { $game }
    .today = Les défis du jour
    .yesterday = Hier
