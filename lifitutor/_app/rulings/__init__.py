"""How an event, a ruling and its certainty are shown."""
