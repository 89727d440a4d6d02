"""`mallette demo`: the bot on a look-alike of Discord, behind a page in the browser."""
