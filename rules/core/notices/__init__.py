"""What is worth telling someone who is away from the table."""
