title = 🔎 **{ $game }** · bilan
waiting = ⏳ D'autres bilans passent d'abord. Le vôtre commencera tout seul.
working = { $bar } { $percent } %
    -# Je reprends chaque décision.
stopped = Ce bilan n'a pas pu aboutir. Vous pouvez le redemander.
interrupted = Je redémarre : redemandez dans un instant.
clean = ✅ **Une partie sans faute.** Je n'ai trouvé aucune erreur nette dans { $count ->
        [one] la seule décision que j'ai jugée
       *[other] les { $count } décisions que j'ai jugées
    }.
unjudged = Je n'ai pas de mesure sûre des décisions prises ici : je ne les juge donc pas.
no_decision = Il n'y a eu aucune décision à prendre à cette place.
partial = -# Décisions que j'ai pu mesurer : { $judged } sur { $count }.
moment = **{ $count ->
        [one] Le tournant
       *[other] Tournant { $number } sur { $count }
    }** · étape { $step }
played = ❌ Joué : **{ $move }**
better = ✅ Mieux : **{ $move }**
practice = nouvel essai, qui ne compte pas
button = Boutons
    .review = 🔎 Bilan
    .back = ◀ Précédent
    .next = Suivant ▶
    .retry = Rejouer d'ici
    .once_more = Réessayer
