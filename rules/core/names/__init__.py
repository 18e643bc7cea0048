"""What a `[[link]]` leads to, for each seat."""
