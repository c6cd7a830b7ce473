check-differs = { $part } should be { $wanted }, but is { $found }.
check-rule-missing = Rule { $rule } should be cited, but the step cites { $cited }.
check-rule-cited = Rule { $rule } should not be cited, but it is.
