export = 📦 Here is all that I keep about you, on every server, except the moves and secrets of running games.
    -# Its dates are in seconds since 1970.
too_big = Even zipped, your data is more than Discord lets me send. Ask the person who hosts the bot for it.
ask = ⚠️ **Erase your data, on every server?** It cannot be undone.
    • { $tables ->
        [0] You are at no table. You leave any tournament that you are in.
        [one] You give up your running table and any tournament, stakes included.
       *[other] You give up your { $tables } running tables and any tournament, stakes included.
    }
    • Your jetons go to the house. Your ratings, best scores and settings are deleted.
    • The others keep their games, without your name. Messages already posted on Discord stay.
    -# I keep a fingerprint of your id: if you come back, you get no new starting jetons, your caps for the day and any casino exclusion still hold, and what others won from you still counts as won from one rival.
erased = Your data is erased.
lingers = Your data is gone from the games, but not yet from my files, which are busy. I will wipe it from them as soon as I can: you have nothing more to do.
just_seated = You have just sat down at a new table. You have left the others, but nothing is erased yet: tap the button again.
button = Buttons
    .erase = Erase everything
