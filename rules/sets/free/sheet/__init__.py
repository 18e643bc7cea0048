"""A sheet that the GM defines: its lines, its roll, and each actor's values."""
