"""The pupils' names in a class list."""
