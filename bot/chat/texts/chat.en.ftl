## The board and the panel

stake = stake of { $amount }
buy_in = buy-in of { $amount }
for_fun = just for fun
option = { $label }: { $value }
not_in_box = not in the box
commitment = -# 🔒 Fingerprint of the seed: { $digest }
seed = -# 🔓 Seed: { $seed }
your_turn = ▶️ **Your turn**
turn_of = ▶️ **{ $who } to play**
only_you = ▶️ **Over to you, { $who }**
waiting_for = ⏳ Waiting for **{ $who }**
last_call = ⏳ **Last bets**
time_left = ⏱ { $clocks } (+{ $increment } s a move)
paused = ⏸️ **Paused.** The next move resumes the game.
paused_match = ⏸️ **Paused.** The match goes on at the next move, or by itself { $when }.
held = -# I failed to answer a player, so the clock is stopped for a while.
cut = -# { $count ->
        [0] The details
        [one] […] One more line
       *[other] […] { $count } more lines
    }{ $vital ->
        [0] {""}
       *[other] , { $vital } of them about you,
    } { $where }.
cut_where = Where
    .text = under 📝 As text
    .more = under More…, then 📝 As text
    .hand = with `/hand`, then 📝 As text
plain = -# An error of mine keeps me from showing all of this table. The game goes on.
by_typing = -# Play with `/move`, which suggests the moves.
holding = { $who }: { $what }
holding_rest = { $others ->
        [0] Everyone
       *[other] the others
    }: { $what }
hands_by_dm = -# Everyone plays from their DMs, or here with the My hand button.
play_in_private = -# Everyone plays on their own panel, behind the My game button.
crowded = -# `/hand` shows the other buttons: rules, draw, pause…
answer_under_more = -# To answer, tap More…
open_seats = -# Open table: place a bet to sit down, with { $amount }.
dms_closed = 📪 I cannot send a DM to { $who }: the **My hand** button shows their hand here, to them alone.
draw_offered = 🤝 { $who } offers a draw: `/draw` accepts it.
takeback_asked = ↩️ { $who } asks to take back their last move.
pause_asked = ⏸️ { $who } { $count ->
        [one] asks
       *[other] ask
    } for a pause. The clocks run until everyone agrees, with `/pause`.
proposed = Proposals
    .cancel = 🏳️ { $who } { $count ->
        [one] offers
       *[other] offer
    } to call the game off: no winner, no rating, and all jetons go back. Everyone must agree before the next move.
    .last_deal = 🏁 { $who } { $count ->
        [one] offers
       *[other] offer
    } to stop after this deal: the scores then decide, and the result counts. Everyone must agree before the next move.
last_deal = 🏁 This deal is the last, as agreed.
declined = Refusals
    .takeback = ↩️ { $who } declines the takeback.
    .pause = ⏸️ { $who } would rather play on without a pause.
    .ending = ▶️ { $who } would rather play the game out.
    .seat = 🪑 { $who } would rather keep the table as it is.
stand_in = 🤖 A robot is standing in for { $who }.
away = 🤖 A robot is standing in for you.
premoved = { $count ->
        [one] **{ $moves }** will be played on your turn, if it is legal. Pick it again to cancel.
       *[other] **{ $moves }** will be played, in that order. Pick one again to cancel it.
    }
confirm_move = Confirm this move: **{ $move }**?

button = Buttons
    .hand = 🃏 My hand
    .panel = 🎯 My game
    .table = ⬇️ Bring the board down
    .settings = ⚙️ My settings and data
    .refresh = 🔄 Refresh
    .rules = 📖 Rules
    .text = 📝 As text
    .story = ▼ { $count ->
        [one] The last line
       *[other] Read on: { $count } lines
    }
    .hint = 💡 Hint
    .analyse = 🔍 Analyse, plan
    .more = More…
    .next = ⏭️ Next game
    .play = Play
    .answer = Answer
    .see = See the table
    .confirm = Confirm
    .cancel = Cancel
    .draw = 🤝 Offer a draw
    .draw_yes = Accept the draw
    .draw_no = Decline the draw
    .undo = ↩️ Take back my move
    .undo_yes = Allow the takeback
    .undo_no = Refuse the takeback
    .pause = ⏸️ Ask for a pause
    .pause_yes = Agree to pause
    .pause_no = No pause
    .resume = Resume the game
    .propose_cancel = 🏳️ Offer to call it off
    .propose_last_deal = 🏁 Offer to stop after this deal
    .agree_cancel = Call it off
    .agree_last_deal = Stop after this deal
    .disagree = Decline
    .unagree = Withdraw my yes
    .nudge = 👋 Nudge
    .mygames = 📥 My tables
    .back = Take my seat back
    .leave = Leave the table
    .stay = Stay
    .export = 💾 Export
    .record = 💾 Game record
    .replay = 🎞️ Replay
    .rematch = Rematch
    .again = Play again

## The end

wins = 🏆 **{ $who } { $count ->
        [one] wins
       *[other] win
    }!**
drawn = 🤝 **It is a draw.**
solved = 🎉 **Well done!**
over = 🏁 **Game over.**
stakes_back = 🪙 Everyone has their stake back.
standing = { $place } { $who }: { $score }
gain = { SIGNED($net) } 🪙
rating = rating { $rating } ({ SIGNED($change) })
one_rival = -# Past { $most } rating points won from one rival, beating them again adds nothing.
tally = 📋 Over { $games } games: { $totals }
tally_wins = { $who } { $wins }
tally_net = { $who } { SIGNED($net) }
record = Here is the record. Given the JSON file, `mallette verify` makes every draw again from the seed.
export = Here is the game, to open in another program.

## Lists

state = State
    .my_turn = your turn
    .waiting = their turn
    .paused = paused
    .away = your seat is there to take back
    .lobby = waiting for players
    .open = a bet gives you a seat
    .invited = you are invited
    .asked = a request to answer
no_games = You are not at any table. Open one with `/play`.
which_table = At which table?
move_in_channel = Several tables are waiting for you: type this long move in its own table's channel.

## Answers

done = Done.
not_shown = I cannot show this table just now. The game is kept, with every move made, and no clock runs until I can. If it goes on, ask a moderator to check my permissions in its channel.
noted = Noted: the table has been told.
hint = 💡 **{ $move }**
    { $reason }
no_hint = Hints are only for unrated tables with nothing at stake.
no_table = No table is open in this channel. Open one with `/play`, or find yours with `/mygames`.
which_game = The game is missing: use `/play` again and add, say, `game:draughts`. `/games` shows them all.
opened_in = Your table (**{ $game }**) is waiting in <#{ $channel }>.
busy = This channel already has its table (**{ $game }**), and I cannot open another here. Wait for it to end, go to another channel, or DM me to play the robots.
my_threads_spent = This channel has its table, and you have just opened many threads in it. You can open another <t:{ $when }:R>.
threads_spent = This channel has its table, and Discord lets me open no more threads in it just now. Try again { $when }, or in another channel.
no_thread = This channel has its table, and Discord did not open a thread for yours. Try again, or go to another channel.
for_later = -# 🌙 <@{ $id }> gets no notifications right now, and will find this invitation later.
not_a_bot = Other bots do not play. Choose a member, or `opponents: robots`.
private_thread = I am not in this private thread, so I could not keep a table up to date here. Mention me in a message to add me, then try again.
missing_rights = To run a table in this channel I still need { $rights }. A moderator can allow that in the channel's permissions.
right = Permissions
    .view_channel = “View Channel”
    .send_messages = “Send Messages”
    .send_messages_in_threads = “Send Messages in Threads”
    .create_public_threads = “Create Public Threads”
    .read_message_history = “Read Message History”
    .attach_files = “Attach Files”
left = You have left the table.
stayed = Nothing has changed.
too_slow = I took too long to answer: tap the button again.
too_fast = Easy: too many clicks at once. Try again in a second.
old_command = This command has changed, and nothing was done. Type it again; if that fails too, reload Discord.
restarting = I am restarting, and nothing was played. Try again in a moment: your games are kept.
error = An error of mine kept me from answering. `/table` shows where the game stands; if it happens again, tell whoever hosts the bot.
