"""What the polyhedral edition prints."""
