"""Rolls that the GM asks for: any rating or dice, in any kind of scene."""
