"""What the Campaign screen shows and prints."""
