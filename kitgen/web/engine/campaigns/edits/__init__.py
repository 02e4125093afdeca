"""Changes a campaign's file, and keeps what it names in step."""
