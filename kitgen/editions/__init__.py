"""One folder an edition, and the content that editions have in common."""
