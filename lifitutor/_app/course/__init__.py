"""The course, its Predict and Do levels, and the first quarter of an hour."""
