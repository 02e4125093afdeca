"""From files or memory to armies, rules and settings."""
