"""Links that hold an army or a scenario in their fragment, which browsers send to no server."""
