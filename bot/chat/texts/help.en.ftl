welcome = 🎲 **Mallette**: { $count } board, card and dice games, in ten minutes or over ten days. You play them all with buttons.
in_server =
    `/play` `/find`: a table, a challenge, players
    `/learn` `/rules`: a game in five minutes
    `/mygames` finds your tables
    `/ranking` `/honours` `/profile` `/replay`: the club
    `/evening` `/tournament` `/duplicate` `/puzzle`: to compete
    `/jetons`: your wallet of play money
    `/settings` `/block`: your choices and data
in_dm =
    `/play` `/join`: a game with robots or a friend
    `/learn` `/rules`: a game in five minutes
    `/mygames` finds your tables, wherever they are
    `/profile` `/replay`: your finished games
    `/settings`: your choices and data
first_game = **A first game, against the robots?**
no_bot = This server has my commands, but I am not one of its members, so I cannot run a game here. Someone with the “Manage Server” permission can add me with this button.
policy =
    🔒 **Privacy**
    I keep your Discord id, name and language, your settings, blocks, bans, games, ratings, trophies, titles and jetons. They serve only to run the games, and are neither sold nor shared. I do not read your messages.
    A server's members see its rankings, profiles and finished games. Whoever hosts this bot can read the database.
    It all stays until you erase it. A server's data goes 30 days after I leave it.
    `/settings` gives you a copy of your data, or erases it. A fingerprint of your id then stays, so that your limits still hold, and the host's logs and backups are not changed.
button = Buttons
    .games = All the games
    .privacy = Privacy
    .invite = Add the bot
