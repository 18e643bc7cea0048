"""What Parley costs in a real browser: joining on a slow phone, and the work of each push."""
