"""Which rules the engine knows. Every count of rules and range of rule numbers comes from here."""

RULES = range(1, 43)
