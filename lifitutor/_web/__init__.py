"""The web app: the views, wired to Panel."""
