"""Makes one set of rules from those of the armies that meet."""
