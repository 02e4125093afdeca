"""Edits any file that is one set of keys with lists inside it, such as a scenario. It knows no such kind."""
