"""Values that every other layer shares. Nothing here knows an edition, a file format or a PDF."""
