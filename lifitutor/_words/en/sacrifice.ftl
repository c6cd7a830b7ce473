sacrifice-protected = { $cards } { $cards_count ->
        [1] is
       *[other] are
    } protected, and cannot be sacrificed.
sacrifice-not-yours = { $card } is not { $side }’s: a sacrifice is something that you make yourself, of your own.
sacrifice-not-itself = { $card } cannot be sacrificed to its own power.
sacrifice-not-on-board = { $card } is not a mercenary on the board, so it cannot be sacrificed.
sacrifice-nobody = { $side } has no mercenary that can be sacrificed, so nothing happens.
sacrifice-forced = { $source } demands { $count ->
        [1] 1 sacrifice
       *[other] { $count } sacrifices
    }, but it is { $side } who makes the choice.
sacrifice-count = { $side } must sacrifice exactly { $count ->
        [1] 1 mercenary
       *[other] { $count } mercenaries
    }.
sacrifice-made = { $side } sacrifices { $cards }: the owner’s own act, and not a destruction.
sacrifice-special = { $card } is a special mercenary, but that only shields it from being destroyed, not from being sacrificed.
sacrifice-not-destroyed = { $card } was sacrificed, not destroyed, so its “if destroyed” does not fire.
sacrifice-not-from-hand = Only mercenaries on the board can be sacrificed, so { $cards } in the hand { $cards_count ->
        [1] does
       *[other] do
    } not count.
