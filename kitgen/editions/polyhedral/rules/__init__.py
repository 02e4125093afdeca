"""The rules as data, which the odds and the resolver share."""
