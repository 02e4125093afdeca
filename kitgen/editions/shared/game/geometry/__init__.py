"""Lines, rectangles and ways round them. It knows no rules."""
