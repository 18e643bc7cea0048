"""The values and ties that each note or row asks for."""
