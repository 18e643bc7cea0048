"""Free Scenes and a sheet that the GM defines, for any game."""
