"""Every operation of the editor, on a workspace of files."""
