"""Headings in players' own sheets that may mean a field which every edition has."""

MOVE_HINTS = "m, mv, mov, bewegung, mouvement, movimiento, movimento, ruch, движение, скорость"
