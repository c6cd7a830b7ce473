"""A club's own game: its folder, its decisions and its casebook."""
