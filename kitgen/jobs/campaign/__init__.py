"""From a campaign file to its sheets, its next battle and its forecast."""
