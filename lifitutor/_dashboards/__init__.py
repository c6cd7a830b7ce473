"""What the dashboards do, whichever toolkit draws them."""
