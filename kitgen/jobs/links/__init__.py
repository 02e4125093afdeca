"""Links that hold an army and its house rules in their fragment, which browsers send to no server."""
