"""Tests that drive Chromium. A package, so that its fixtures end with it."""
