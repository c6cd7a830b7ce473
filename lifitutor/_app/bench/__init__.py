"""What the judge's bench offers and says. `screens/bench.py` puts it together."""
