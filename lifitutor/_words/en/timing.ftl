timing-own-turn = It is { $side }’s own turn, so { $card } may be played in any phase, { $phase } included.
timing-power-keyword = The power of { $card } { $verb ->
        [annul] annuls
        [protect] protects
       *[other] blocks
    }, so it is not bound to the Play phase.
timing-not-play-phase = { $side } is in the { $phase } phase, not in the phase for playing cards.
timing-power-play-phase = The power of { $card } works only in its owner’s Play phase.
timing-this-turn-opponent_only = { $card } says “this turn”, so it belongs at the start of the opponent’s turn, not in { $side }’s own.
timing-this-turn-own_too = { $card } says “this turn”, and { $side } may use it in their own turn too.
timing-this-turn-in-time = { $card } says “this turn”, and comes in time: { $active }’s turn is just starting.
timing-this-turn-late = { $card } says “this turn”, and comes too late: { $active }’s throw is over.
timing-any-time = { $card } says “any time”, so it works in { $active }’s turn too.
timing-keyword = { $card } says “{ $verb ->
        [annul] annul
        [protect] protect
       *[other] block
    }”, and that word is enough to use it in { $active }’s turn.
timing-explicit = { $card } says “{ $verb ->
        [annul] annul
        [protect] protect
       *[other] block
    }” but not “any time”, so it cannot be used in { $active }’s turn.
timing-off-turn = It is { $active }’s turn, and nothing on { $card } says that it works in the opponent’s turn.
timing-starts-at-throw = A turn starts when the lifi are thrown, and { $active }’s throw has not taken effect yet.
