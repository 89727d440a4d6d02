## The board

title = Game night
about = A game a round, at tables that mix everyone, and one scoreboard. Come late or leave early, as you like.
coming = **Coming** ({ $count })
host = -# { $who } is the host{ $timed ->
        [yes] . The first round starts by itself at that time.
       *[no] , and starts each round.
    }
programme = 📋 { $begun ->
        [yes] Still to come:
       *[no] Programme:
    } { $games }
votes = 🗳️ Next game:
no_vote = 🗳️ Vote for the next game. With no vote, it goes by lot.
vote = 🗳️ **Which game for the next round?** These suit your number.
lasts = about { $n } min{ $duels ->
        [yes] , in duels
       *[no] , several at a table
    }
round = **Round { $number }{ $rounds ->
        [0] { "" }
       *[other] { " " }of { $rounds }
    } · { $game }**
round_over = **Round { $number } is over** ({ $game }). The host calls the next one.
robot = a robot
gone = left
points = From { $win } points for the first of a table to 0 for the last
total = { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
played = { COUNT($rounds, "round") } · { COUNT($players, "player") }
won = 🏆 **{ $who } { $count ->
        [one] wins
       *[other] win
    } the night!**
cancelled = The game night is called off.
button = Buttons
    .next = ▶ Next round
    .end = End the night
    .vote = 🗳️ Vote
yes = Yes
    .forfeit = Leave the night
    .cancel = Call it off
    .end = End the night

## Answers

opened = Your game night is open, and you are in it.
welcome = You are in. I will call you to a thread for each game.
welcome_late = You are in, from the next round. I will call you to your table.
drawn = The tables are drawn, and are opening.
voted = Your vote goes to **{ $game }**.
left = You are no longer on the list.
forfeited = Good night! You keep your points, and can join again.
ask_forfeit = You are at a table: if you leave now, you score nothing for this round. You keep your other points.
ask_cancel = Call this game night off?
ask_end = Some tables are still playing. If you end the night now, they are closed and score nothing.

## Refusals

too_many_games = A programme holds { $most } games at most.
join_to_vote = Tap **Join** first: the vote is for those who play.
host_only = That is for the host. If they leave, or let { $minutes } minutes pass after a round, any player may do it.
too_many_rounds = A game night has { $most } rounds at most. End this one, and open another to play on.
still_playing = { $count ->
        [one] One table is
       *[other] { $count } tables are
    } still playing.
too_few = A round takes at least two players.
begun = It is too late for that: this game night is well under way.
finished = This game night is over.
no_rematch = At a game night, the next round is the rematch.
