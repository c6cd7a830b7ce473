"""What a judge calls from Python: listings, sweeps, simulated games and edge cases."""
