"""Scenarios: a position and scripted attempts, played through the engine."""
