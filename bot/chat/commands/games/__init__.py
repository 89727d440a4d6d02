"""The games away from any table: catalogue, rules, lessons, replays and reviews."""
