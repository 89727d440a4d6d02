shelf =
    ### Quel jeu voulez-vous apprendre ?
    Une première partie guidée, en privé, en cinq minutes au plus.{ $learnt ->
        [0] {""}
       *[other] {" "}✅ { $learnt } sur { $count }.
    }
facts = { $players } · { $nature }
offer = 🎓 **{ $game }** : c'est votre première partie ? La leçon dure cinq minutes au plus.{ $timed ->
        [yes] {" "}La pendule tourne : demandez d'abord une pause, sous Plus.
       *[no] {""}
    }
later = -# Un peu plus tard…
illegal = ⛔ { $why }
wrong = 🤔 **{ $move }** ? { $why } Essayez encore.
fine = 👍 **{ $move }** convenait aussi. La leçon suit un autre coup :
learnt = -# ✅ Leçon terminée.{ $hint ->
        [move] {" "}Dans une partie sans cote ni mise, Conseil vous dit quoi jouer, et pourquoi.
        [odds] {" "}En partie, Conseil donne les chances et le coût d'un pari.
       *[none] {""}
    }
profile = 🎓 { $count ->
        [one] Leçon suivie
       *[other] { $count } leçons suivies
    } : { $games }
button = Boutons
    .learn = 🎓 Apprendre
    .back = ◀️ Revenir
    .next = Suite ▶️
    .show = Montrez-moi ▶️
    .play = Jouer pour de bon
    .short = Jouer une partie courte · { $minutes } min
    .whole = Partie entière · { $minutes } min
