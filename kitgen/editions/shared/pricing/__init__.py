"""What a figure should cost, in any edition."""
