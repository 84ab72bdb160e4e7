"""Games into pages. All of reportlab lives here."""
