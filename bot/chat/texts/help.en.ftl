welcome = 🎲 **Mallette**: { $count } board, card and dice games, in ten minutes or over ten days. You play them all with buttons.
where = Where
    .server = -# Later, `/play` goes straight to a game, and `/mygames` finds your tables.
    .dm = -# `/join` takes up a friend's invitation, and `/mygames` finds your tables.
    .outside = -# `/play` opens a table here, with no clock, stake or rating. `/table` shows it again.
more = Type `/` to see all my commands.
first_game = **A first game, against the robots?**
no_bot = This server has my commands, but I am not one of its members, so I cannot run a game here. Someone with the “Manage Server” permission can add me with this button.
policy =
    🔒 **Privacy**
    I keep your Discord id, name and language, your settings, blocks, bans, games, ratings, trophies, titles and jetons. They serve only to run the games, and are neither sold nor shared. I do not read your messages.
    A server's members see its rankings, profiles and finished games. Whoever hosts this bot can read the database.
    It all stays until you erase it. A server's data goes 30 days after I leave it.
    `/settings` gives you a copy of your data, or erases it. A fingerprint of your id then stays, so that your limits still hold, and the host's logs and backups are not changed.
button = Buttons
    .privacy = Privacy
    .invite = Add the bot
    .home = ↩ Help
    .shelf = 🎲 All the games
    .learn = 🎓 Learn a game
    .find = 👥 Find players
    .puzzles = ⚖️ Duplicates
    .server = 🛠️ Organise
    .mygames = My tables
    .replays = Replays
    .profile = Profile
    .ranking = Ranking
    .events = Tournaments
    .balance = Jetons
    .settings = My settings
