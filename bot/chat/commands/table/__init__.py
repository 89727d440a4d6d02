"""Opening a table, and all that is done at one."""
