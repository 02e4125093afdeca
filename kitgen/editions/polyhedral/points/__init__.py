"""What a polyhedral figure costs."""
