managers_only = That takes the “Manage Server” permission.
end_ask = Close this table (**{ $game }**)? Everyone leaves with the jetons in front of them, a flat stake is returned, and nobody wins.
end_visit = This table (**{ $game }**) is hosted elsewhere. Take it off this server? A game that has begun goes on without this board.
no_table = No table is open in <#{ $channel }>. If it is in a thread or a post, name that.
ended = The table is closed.
granted = { $who }: { SIGNED($change) }. Their balance is { $amount }.
too_much = That amount cannot be above { $most }.
too_many_channels = The list holds { $most } channels at most: take one off first.
share_elsewhere = On this server, I only post for everyone in { $channels }.
summary =
    **Server settings**
    - Language of the tables: { $language }
    - Usual pace: { $pace }
    - Game channels: { $where }
    - Tables shared with guests from outside: { $guests ->
        [yes] allowed
       *[no] forbidden
    }
    - Casino: { $casino }
    - Jetons: { $starting } to start, { $daily } a day
    - Cap on daily losses: { $losses }
    - Cap on daily gifts: { $gifts }
    - Role of organisers: { $organisers }
    - Time zone: { $zone }. The next day starts { $next_day }
    - Channel for results: { $results }
house_rule = - { $game }: { $options }
nowhere = not posted
cannot_post = I cannot post in <#{ $channel }>: give me “View Channel” and “Send Messages” there first.
everywhere = every channel
everyone = everyone
no_cap = none
casino_open = open in { $where }, to { $who }
casino_closed = closed
button = Buttons
    .end = Close the table
