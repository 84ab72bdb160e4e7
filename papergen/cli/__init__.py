"""The command line: click, and the terminal."""
