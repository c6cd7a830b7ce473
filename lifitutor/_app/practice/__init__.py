"""The practice game's screen: the moves on offer, and the story so far."""
