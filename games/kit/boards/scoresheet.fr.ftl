one_move = Il y a là plusieurs coups : ne tapez que le vôtre.
link_without_position = Ce lien ne contient pas de position de ce jeu. Copiez la FEN affichée sur la page.
game_for_position = C'est une partie, et non une position. Collez seulement la FEN de la position à jouer.
