look_alike = A look-alike, not Discord
welcome = Welcome to Mallette, { $name }!
    .about = The bot is real; the server is make-believe, and nothing is kept. At the top, move time on or become another member, in this tab or a new one. Type / for the commands; right-click or long-press a member to challenge them.
    .group = A group DM between Alice, Bruno and Emma. The bot is not in it: they have added Mallette to their own accounts. Type /play, or right-click or long-press a friend.
    .first_game = A first game, against the robots?
    .help = All the rest…
time = Move time on
skip = Move time on
    .minutes = +2 min
    .hour = +1 h
    .day = +1 day
skip_about = Move time on
    .minutes = Move time on by two minutes
    .hour = Move time on by an hour
    .day = Move time on by a day
places = Channels and direct messages
direct = Direct messages
members = Become another member
member = { $name } ({ $server }, { $language ->
        [fr] in French
       *[en] in English
    }{ $manager ->
        [yes] , admin
       *[no] {""}
    })
messages = Messages
unread = unread
mentions = { $count ->
        [one] 1 mention
       *[other] { $count } mentions
    }
new_dm = Direct message from Mallette
apps = Apps › Mallette
not_here = { $name } is not in this conversation.
thread = New thread:
used = { $name } used
thinking = Mallette is thinking…
private = Only you can see this
    .dismiss = Dismiss
unknown = unknown
file_size = { $size } KB
box = A message, or / for a command
    .example = Message, or /play
commands = Commands
suggestions = Suggestions
send = Send
cancel = Cancel
offline = The demo has stopped. Start it again, and open its new address.
gone = That message is no longer there.
no_answer = The bot did not answer.
too_long = That is over { $most } characters.
no_command = { $count ->
        [0] “{ $typed }” is not a command here. The / button shows them all.
       *[other] “{ $typed }” is not a whole command. Try: { $near }.
    }
no_options = /{ $command } takes no option.
no_option = This command has no option “{ $typed }”.{ $count ->
        [0] {""}
       *[other] {" "}It has: { $known }.
    }
option_twice = The option “{ $option }” is given twice.
option_needed = The option “{ $option }” is needed. Write: { $model }
not_a_choice = For “{ $option }”, choose among: { $known }.
not_a_number = “{ $option }” takes a whole number.
