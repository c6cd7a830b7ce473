summon-special-on-tower = { $card } is a special mercenary, so it cannot be placed on the tower on square { $square }.
summon-wrong-place-start_or_tower = { $card } cannot come in on square { $square }, only on its first square or an own tower with no enemy.
summon-limited = { $source } allows { $side } at most { $count ->
        [1] 1 summon
       *[other] { $count } summons
    } in this turn, and a card can set such a limit.
summon-needs-lifo = { $side } has no Summon lifo to spend on { $card }.
summon-not-mercenary = { $card } is a prophecy: it is played, not summoned.
summon-spends-lifo = { $side } spends a Summon lifo.
summon-after-swap = The Summon comes after the Swap, so it is the new card, { $card }, that { $side } summons.
summon-by-lifo = The Summon lifo makes { $side } summon one mercenary now.
summon-announced = { $side } summons { $card }.
summon-on-tower = { $card } comes in on its own tower, on square { $square }.
summon-on-first-square = { $card } comes in on its first square, square { $square }.
summon-no-cap = { $card } is { $side }’s summon number { $count } in this turn: the rules set no limit.
summon-on-trap = Coming into play is not a landing, so { $card } does not set off { $trap }.
summon-wrong-place-start_only = { $card } cannot come in on square { $square }, only on its first square.
summon-special-costs = { $card } is a special mercenary, and summoning one costs the sacrifice of one mercenary.
summon-within-cap = With { $card }, { $side } has made { $count } summons this turn, which is within the limit in force.
