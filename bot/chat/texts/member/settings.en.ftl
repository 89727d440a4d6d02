title = ### My settings
quiet = 🌙 Quiet hours: { $hours ->
        [0] none
       *[other] { $start }:00 to { $end }:00
    }
zone = 🌍 Time zone: { $zone }
holidays = 🏖️ Holidays: { $left ->
        [one] { $left } day
       *[other] { $left } days
    } left this year
away = **You are on holiday until <t:{ $until }:f>.**
explained = -# During your quiet hours and holidays, slow games and challenges do not ping you, and your slow clocks stop. New quiet hours apply from your next move.
not_days = “{ $typed }” is not a number of days.
language = My language
    .auto = Language: same as my Discord
    .fr = Language: français
    .en = Language: English
notify = Telling me of my turn
    .channel = Slow games: mention me in the channel
    .dm = Slow games: send me a DM
    .digest = Slow games: one digest a day, at 9:00
button = Buttons
    .hands_by_dm = My hand by DM
    .text_mode = Text, no pictures
    .confirm_moves = Confirm my moves
    .hours = 🌙 Time zone and quiet hours
    .holidays = 🏖️ Holidays
    .blocks = 🚫 Blocks and challenges
    .my_data = Get my data
    .erase = Erase my data
blank = Blanks
    .hours = Time zone and quiet hours
    .zone = Your time zone, or a big city
    .quiet = Quiet hours (10 at most; empty for none)
    .holidays = Holidays
    .days = Days from now (0: I am back)
