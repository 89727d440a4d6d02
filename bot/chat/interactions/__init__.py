"""From a command or a click to its handler."""
