"""Shows one scenario as its screen needs it, whatever its faults."""
