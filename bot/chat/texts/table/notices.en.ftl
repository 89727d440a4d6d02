turn = 🔔 **{ $game }**: your turn!
reminder = ⏰ **{ $game }**: your time is nearly up.
bank = -# Then comes your time bank, which runs out { $when }.
nudge = 👋 **{ $game }**: a friendly nudge from your table, it is your turn.
asked = 💬 **{ $game }**: a request is waiting for your answer.
away = 🤖 **{ $game }**: you did not answer, so a robot has your seat. You can take it back.
over = 🏁 **{ $game }**: the game is over.
