"""Sentences as a club prints them. Nothing here is imported while wordings are plain."""
