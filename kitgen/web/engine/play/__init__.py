"""What is done with finished armies: printing, battles, and help at the table."""
