"""What the Might edition prints."""
