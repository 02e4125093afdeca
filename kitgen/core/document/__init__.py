"""What to print, as blocks that know no game and no paper size."""
