"""A tutor and a judge for the 42 rules of a club's game."""
