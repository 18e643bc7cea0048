"""What each note or row becomes, and what each heading means, unless the GM says otherwise."""
