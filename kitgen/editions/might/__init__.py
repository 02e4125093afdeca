"""The Might edition: one number a figure, compared with its target's."""
