title = { $game } · { $daily ->
        [yes] daily duplicate
       *[no] duplicate
    }
label = duplicate{ $deals ->
        [one] { "" }
       *[other] { " " }{ $deal }/{ $deals }
    }
deal = { $unit ->
        [deal] Deal
       *[game] Game
    } { $deal }/{ $deals }
call = { $opener } invites the whole server.
challenge = { $guest }, { $opener } challenges you.
someone = someone
terms = { $deals ->
        [one] One { $unit }, the same for everyone
       *[other] The same { $deals } { $unit }s for everyone
    }{ $robots ->
        [0] { "" }
        [one] , against the same robot
       *[other] , with the same robots
    }. Play in private when you like: one attempt, no hints, nothing at stake.
scoring = { $deals ->
        [one] The best { $counts ->
            [lead] lead over the robots
            [jetons] gain
           *[score] score
        } wins{ $timed ->
            [yes] , then the shortest time.
           *[no] .
        }
       *[other] On each { $unit }, you get 2 points for every player you outdo, and 1 for a tie.
    }
closes = ⏱ Results { $when }{ $private ->
        [yes] , or as soon as both have finished.
       *[no] .
    }
opened = Your duplicate is open: **{ $game }**. It closes { $when }.
already = You already have this duplicate to play: **{ $game }**. It closes { $when }.
hidden = 🔒 { $count ->
        [0] Nobody has finished yet.
        [one] One player has finished.
       *[other] { $count } players have finished.
    } { $admitted ->
        [yes] You will see the standings once you have.
       *[no] The standings are hidden until it closes.
    }
provisional = { $count ->
        [one] Nobody else has finished yet.
       *[other] So far, { $count } players have finished.
    } Final results and replays { $when }. Until then, keep what you saw to yourself!
over = { $count ->
        [one] It is over, with a single player.
       *[other] It is over, with { $count } players.
    }
nobody = Nobody played.
percent = { $percent }%
unfinished = no result
lesson = { $deals ->
        [one] Your result
       *[other] Your worst { $unit } was no. { $deal }
    }: { $mine }, where { $who } got { $theirs }.
worth = ⚖️ { $counts ->
        [lead] Your margin: **{ SIGNED($score) }**
        [jetons] Your gain: **{ SIGNED($score) }**
       *[score] Your score: **{ $score }**
    }. That is what will be compared with the other players'.
given_up = ⚖️ Stopped before the end: there is no result to compare.
watch = Replay an attempt…
sealed = 🔒 Replays and the seed stay secret until everyone's time is up: <t:{ $until }:f> at the latest.
leaving = If you leave, { $deals ->
        [one] your only attempt ends here, with no score.
       *[other] this one scores nothing and cannot be played again. You can still play the others.
    }

## The picture

column = { $deals ->
        [one] Score
       *[other] { $unit ->
            [deal] D
           *[game] G
        }{ $number }
    }
time = Time
you = you
legend = { $counts ->
        [lead] Lead over the robots
        [jetons] Jetons won
       *[score] { $low ->
            [yes] The lowest score is best
           *[no] The highest score is best
        }
    }{ $compared ->
        [yes] { " " }· framed: the best · %: points won
       *[no] { "" }
    }

## Refusals

needs_server = A duplicate is played between the members of a server: use `/duplicate` in one.
not_offered = **{ $game }** cannot be played as a duplicate: { $why ->
        [casino] it is a casino game
        [luck] there is no decision to compare
        [skill] it has no deals or throws to share
       *[mixed] its chance depends on the moves chosen
    }. Start typing after `game:` to see those that can.
no_variant = “{ $typed }” cannot be played as a duplicate, which has options of its own. Ask for **{ $game }**.
days_range = A duplicate lasts from 1 to { $most } days.
too_many = You have { $most } duplicates open on this server, which is the limit. The next one closes <t:{ $when }:R>.
unknown = I do not know this duplicate.
server_full = This server has { $most } duplicates open, which is the limit: one must close first.
full = This duplicate has { $most } players, which is the limit. Open another with `/duplicate`.
between_two = This duplicate is between two other players. Open your own with `/duplicate`.
one_attempt = There is only one attempt each, and you have had yours.
nothing_to_play = You have nothing left to play in this duplicate.

button = Buttons
    .play = Play
    .resume = Resume{ $deals ->
        [one] { "" }
       *[other] { " " }({ $deal }/{ $deals })
    }
    .onward = Play on ({ $deal }/{ $deals })
    .standings = Standings
    .mine = My result and replays
    .theirs = ▶ Watch { $who }
    .my_play = ▶ Watch myself
    .previous = ◀ Higher
    .next = Lower ▶
