"""The form that records or mends one game."""
