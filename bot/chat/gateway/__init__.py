"""The connection to Discord, its limits and its errors."""
