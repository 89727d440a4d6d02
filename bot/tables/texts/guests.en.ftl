not_here = This server plays no games with people outside it. Try from your DM with me.
not_there = The server of this table takes no guests.
not_admitted = The server of this table does not let you play at it.
no_stake = Nothing is staked or rated while a guest from outside sits at the table.
busy_elsewhere = Another table has since opened where one of you plays. Try again when it is over, or open a new table with `/play` and invite each other.
no_host = You were a guest at that table, and cannot reopen it alone. Open your own with `/play`.
