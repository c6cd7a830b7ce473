"""The notebook dashboards: ipywidgets wiring over the views."""
