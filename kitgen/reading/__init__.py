"""Files in, located values and rosters out."""
