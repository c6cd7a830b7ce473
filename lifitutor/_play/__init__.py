"""Whole games: dealing, rolling and self-play."""
