"""One parser for each kind of file: YAML, JSON, TOML, CSV and workbooks."""
