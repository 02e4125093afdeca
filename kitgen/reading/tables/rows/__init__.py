"""What each row of a table is, and the units that rows make."""
