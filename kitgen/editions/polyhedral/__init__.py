"""The polyhedral edition: a better figure rolls a bigger die."""
