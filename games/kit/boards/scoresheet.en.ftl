one_move = That is more than one move: type only your own.
link_without_position = That link holds no position of this game. Copy the FEN shown on its page.
game_for_position = That is a game, not a position. Paste only the FEN of the position to play from.
