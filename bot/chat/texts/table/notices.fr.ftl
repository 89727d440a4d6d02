turn = 🔔 **{ $game }** : à vous de jouer !
reminder = ⏰ **{ $game }** : votre temps est presque écoulé.
bank = -# Vient ensuite votre réserve de temps, qui s'épuise { $when }.
nudge = 👋 **{ $game }** : votre table vous fait signe, c'est à vous de jouer.
asked = 💬 **{ $game }** : une demande attend votre réponse.
away = 🤖 **{ $game }** : faute de réponse, un robot tient votre place. Vous pouvez la reprendre.
over = 🏁 **{ $game }** : la partie est finie.
