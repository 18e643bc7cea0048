"""A guest's recovery phrase, which signs them in at an address that their cookie is not for."""
