"""The dashboards for a club's own page: Panel wiring over the views."""
