"""A dispute, typed or put together by taps, as a scenario and a claim for the engine to judge."""
