"""The club's decisions, its casebook and club night."""
