upkeep-own-later = { $card } says “each of your turns”: it does nothing in this turn, and begins in { $side }’s next.
upkeep-each-later = { $card } says “each turn”: it waits for { $side }’s next throw.
upkeep-each-fires = { $side } has thrown the lifi, which is when the “each turn” of { $card } fires.
upkeep-each-own = The “each turn” of { $card } fires at its owner’s throw too.
upkeep-each-not-own = The “each turn” of { $card } does not fire at its owner’s throw.
upkeep-blocked = The upkeep is when blocks are checked: { $cards } { $cards_count ->
        [1] is
       *[other] are
    } still blocked.
upkeep-own-fires = { $card } came into play in an earlier turn and this turn is { $side }’s, so its “each of your turns” fires.
upkeep-chip-lost = { $card } loses a chip in its owner’s upkeep.
upkeep-chips-left = { $count ->
        [0] { $card } has no chips left: its time is up, and it goes to the grave
        [1] The chips keep count: { $card } has 1 left
       *[other] The chips keep count: { $card } has { $count } left
    }.
upkeep-chip-spared = { $card } has not yet cost anyone a turn, so it keeps its chips this time.
