branch-unmet = The condition of { $source } is not met.
