"""Has the engine find edge cases, by playing a club's cards against each other and the table."""
