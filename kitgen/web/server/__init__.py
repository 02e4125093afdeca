"""Serves the editor from a folder, on this computer alone."""
