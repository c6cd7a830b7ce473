"""The 42 lessons, a frame at a time."""
