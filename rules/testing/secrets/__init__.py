"""The core's secrets, which the secrecy test twists in every kind of scene."""
