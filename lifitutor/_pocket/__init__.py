"""The whole app as a folder for a static host, with the Python engine in the browser.

`site.py` makes the folder. `host.py` and front/ run in the browser, so nothing is imported here.
"""
