check-differs = { $part } dovrebbe essere { $wanted }, invece è { $found }.
check-rule-missing = La regola { $rule } dovrebbe essere citata, ma il passo cita { $cited }.
check-rule-cited = La regola { $rule } non dovrebbe essere citata, invece lo è.
