"""Files to start from, and the schemas that help with editing them."""
