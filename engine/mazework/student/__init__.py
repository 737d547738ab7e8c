"""What a student's program is given in every game. It imports nothing else of Mazework."""
