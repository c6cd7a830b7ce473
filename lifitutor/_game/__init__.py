"""The nouns of the game: cards, board, dice, state, actions and readings."""
