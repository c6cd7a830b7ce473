"""What the judge's bench offers and says. `screen.py` puts it together."""
