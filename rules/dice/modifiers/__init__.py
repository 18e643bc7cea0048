"""What can follow the dice, such as keeping, exploding or counting them."""
