no_pause_left = This match has used up its time for pauses: the rest of the tournament is waiting for it.
error = An error of mine kept me from doing that, and nothing has changed. The game is kept, and you will not lose it on time for this. Try again later; if it goes on, tell whoever hosts the bot.
unknown_outcome = I lost my database while saving, and cannot tell whether that was done. Look before you try again: `/table` shows where a game stands.
