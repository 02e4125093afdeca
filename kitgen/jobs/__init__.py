"""The jobs, which join reading, editions and printing."""
