"""The built-in rule sets. They are FROZEN: game codes carry a check of their values."""
