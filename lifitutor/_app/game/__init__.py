"""'Our game': the pages on which an organiser puts the club's own game in."""
