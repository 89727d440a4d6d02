"""SQLite and PostgreSQL, whatever they hold."""
