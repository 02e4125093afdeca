"""The editor as a static site: what builds it, and the Python that only it runs."""
