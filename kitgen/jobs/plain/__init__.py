"""Gives files and rosters as plain values, for the editor and for links: dicts, lists and text."""
