"""What a server keeps between games: its settings, wallets, ratings and replays."""
