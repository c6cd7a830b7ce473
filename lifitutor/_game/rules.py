"""Which rules the engine knows. Every count of rules and range of rule numbers comes from here."""

RULES = range(1, 43)
LAST_RULE = 999  # a club may add its own, up to this number
