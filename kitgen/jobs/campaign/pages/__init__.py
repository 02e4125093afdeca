"""What a campaign with armies prints, as blocks."""
