"""House rules as a form."""
