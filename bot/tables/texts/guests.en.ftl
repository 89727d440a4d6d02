not_here = This server plays no games with people outside it. Try from your DM with me.
not_there = A server at this table takes no guests.
not_admitted = A server at this table does not let you play at it.
not_shown_here = This table cannot be shown on this server. Try from your DM with me.
not_across = A server at this table no longer matches its members with those of others. Look for another with `/find`.
no_stake = Nothing is staked or rated while a guest from outside sits at the table.
busy_elsewhere = Another table has since opened where one of you plays. Try again when it is over, or open a new table with `/play` and invite each other.
no_host = You were a guest at that table, and cannot reopen it alone. Open your own with `/play`.

## Taking over a seat

seats_fixed = Seats do not change hands at this table.
seat_staked = Jetons are on this table, so its seats do not change hands.
seat_gone = That seat is no longer free. Open your own table with `/play`.
sat_here = You already have a seat at this table: a free one is for a newcomer.
no_seat_for_you = You cannot take a seat in this game: it is for someone who has never sat here, and whom the players want.
claim_pending = { $who } has already asked for a seat: the players answer that first.
asked_lately = You have just asked at this table. You can ask again <t:{ $when }:R>.
no_claim = That request is no longer waiting for an answer.

## Codes

not_a_code = That is not a code. A code has twelve letters and digits, as in `7KQ2-M9XD-4TRB`: the host gets it in the lobby, from **More**, then **Invite**.
several_codes = There are several codes in that: paste only one.
dead_code = That code leads to no table: it is mistyped, has expired or was withdrawn. Ask the host for a new one.
too_many_tries = That is a lot of codes in a row. You can try another <t:{ $when }:R>.
no_code_here = This table cannot take guests by a code.
needs_code = This table is hosted elsewhere, and its invitation has ended. Ask the host for a code, then use `/join`.
