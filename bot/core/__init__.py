"""What every part of the bot stands on: transactions, background jobs, queues, limits, logs."""
