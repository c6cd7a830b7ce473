branch-unmet = La condizione di { $source } non è soddisfatta.
