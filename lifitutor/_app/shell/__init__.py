"""One visit: its address, its taps, the menu and the first page."""
