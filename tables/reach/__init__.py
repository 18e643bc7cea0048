"""Who can join: this computer, this network or the internet."""
