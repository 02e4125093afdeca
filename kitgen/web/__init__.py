"""The editor: its engine, its server and its pages."""
