challenge = ⚔️ **Challenge { $who }** at which game?
menu = Menus
    .board = Board and race games…
    .cards = Card games…
    .dice = Dice games…
    .casino = Casino…
lobby = -# Anyone here can play, with nothing to install.
hands = -# The My hand button shows your hand to you alone.
moved = -# This board has moved further down.
may_not_post = This server does not let you show other apps' messages here, so nobody else would see the table. It takes the “Use External Apps” permission and the right to send messages. You can play in a DM.
no_clock = There is no clock here: I am not in this conversation, so I could not warn anyone in time. Leave out `pace`.
no_stake = Jetons belong to a server that has added me. Here you play just for fun: leave out `stake`.
rematch_there = Ask for the rematch in the conversation where the game was played.
help =
    `/play` opens a table here, or sends a challenge
    `/learn` `/rules`: a game in five minutes
    `/table` `/hand`: the board, your hand
    `/mygames` finds your tables, wherever they are
    `/settings`: your choices and data
    -# Here there is no clock, stake or rating.
install = Play in any DM
no_table = You are at no table in this conversation. Open one with `/play`, or find yours with `/mygames`.
