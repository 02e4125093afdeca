"""Makes a scenario even for two armies, by trial games."""
