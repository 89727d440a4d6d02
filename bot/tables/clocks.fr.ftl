no_pause_left = Ce match a épuisé son temps de pause : le reste du tournoi l'attend.
error = Une erreur de ma part m'en a empêché, et rien n'a changé. La partie est gardée, et vous ne la perdrez pas au temps pour autant. Réessayez plus tard ; si cela dure, prévenez la personne qui héberge le bot.
unknown_outcome = J'ai perdu ma base de données en plein enregistrement, et j'ignore s'il a abouti. Vérifiez avant de réessayer : `/table` montre où en est une partie.
