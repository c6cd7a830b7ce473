"""Rebuilds a practice game that release 1.0.0 saved as a seed and the learner's choices.

Blue's moves were not stored, so this package holds that release's bot. It must go on choosing as it
did, whatever becomes of the bot that plays today: never improve it, and use it for nothing else.
"""
