"""Values that remember their line or cell, and the typed fields that read them."""
