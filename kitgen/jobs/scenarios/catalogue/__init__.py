"""What scenarios are drawn from: missions, landscapes and twists, as data."""
