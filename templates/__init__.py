"""The built-in rule sets. They are frozen: game codes carry a check of their values."""
