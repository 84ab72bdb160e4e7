"""Every sentence on a page, and the words for problems, which lower layers hold as facts."""
