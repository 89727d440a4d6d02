title = 📥 **Vos tables** · { $waiting ->
        [0] aucune ne vous attend
        [one] 1 sur { $count } vous attend
       *[other] { $waiting } sur { $count } vous attendent
    }
nothing_waiting = ✅ Aucune partie ne vous attend pour l'instant.
holiday = 🏖️ { $who } est en vacances jusqu'au <t:{ $until }:d>
is_nudged = 👋 relance faite
nudged = 👋 { $who } { $count ->
        [one] recevra
       *[other] recevront
    } un rappel, sauf coup joué d'ici là. Ce rappel attendra la fin des heures calmes, et ne suivra pas de près le premier appel.
sent = 📥 Vos tables de tous les serveurs sont dans nos messages privés : vous pouvez toutes les y jouer.
dms_closed = Je ne peux pas vous écrire en privé. Autorisez les messages privés de ce serveur, ou jouez ici avec le bouton Jouer.
open = Ouvrir une partie…
nudge = 👋 Relancer, une fois par tour…
button = Boutons
    .by_dm = 📥 En privé
    .go = Ouvrir le message
