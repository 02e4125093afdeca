"""From armies and rules to bytes. Nothing here reads an input or writes a file."""
