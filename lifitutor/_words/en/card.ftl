card-burned = { $card } is not pertinent here, so it is burned at once: it goes to the grave with no effect.
card-not-in-hand = { $card } is not in { $side }’s hand.
card-not-yours = { $card } does not belong to { $side }.
card-not-on-board = { $card } is not a mercenary on the board.
card-destroyed-from-hand = { $card } is in the hand, and “if destroyed” does not work from there.
card-power-from-hand = { $card } is in the hand, and powers work from the board.
card-was-discarded = { $card } was discarded, and a discarded card cannot be activated.
card-in-grave = { $card } is in the grave, and cards are not used from there.
card-in-grave-even-discarded = Even if { $card } was only discarded, it cannot be activated.
card-target-count = Exactly { $count ->
        [1] 1 mercenary
       *[other] { $count } different mercenaries
    } must be chosen.
card-misaimed = { $source } cannot act on { $target }.
card-aimed-at-special = Aimed at a special mercenary, { $source } has nothing that it can destroy.
card-no-object = { $source } { $verb ->
        [destroy] has no mercenary to destroy
        [protect] has no mercenary to protect
        [block] has no mercenary to block
        [unprotect] has no protection to remove
        [unblock] has no blocked mercenary to free
        [revive] finds no mercenary to revive in the grave
        [recover] finds no mercenary to recover in the grave
        [restore] finds no spent aggression to restore
        [discard] finds no card to discard
        [opponent_discards] finds no card in the opponent’s hand
       *[other] has no mercenary to act on
    }.
card-nothing-to-play = { $card } says nothing that happens when it is played.
card-not-prophecy = { $card } is a mercenary: it is summoned, not played.
card-hidden = { $card } stays in play over time, so { $side } must keep it in the opponent’s plain view.
card-hidden-removed = Kept hidden, { $card } is burned and leaves the game.
card-hidden-grave = Kept hidden, { $card } is burned and goes to the grave.
card-played = { $side } plays { $card }{ $targets_count ->
        [0] { "" }
       *[other] { " " }on { $targets }
    }.
card-displayed = { $card } stays in plain view{ $count ->
        [0] { "" }
        [1] , with 1 chip to count its turn
       *[other] , with { $count } chips to count its turns
    }.
card-stays = { $card } names no number of turns, so it stays in play.
card-power-fires-itself = The power of { $card } works by itself, and cannot be used at will.
card-no-power = { $card } has no power.
card-power-used = { $card } has already used this power in this turn.
card-power-announced = { $side } uses the power of { $card }{ $targets_count ->
        [0] { "" }
       *[other] { " " }on { $targets }
    }.
card-aimed = { $source } is aimed at { $targets }.
card-spent = { $card } has been used, and goes to the grave.
card-not-followed = The text of { $card } cannot be followed, so there is no ruling on it until a judge confirms its timing and cost.
card-answer-dropped = { $source } was meant to answer { $card }, which is not waiting to take effect, so that answer is not made.
card-answer-first = { $source } is an answer, so it takes effect before { $what } does.
card-mistimed-kept = A wrong moment does not burn a card: { $card } stays in the hand.
card-first-effect-counts = { $card } has other effects, but only the first decides whether it is pertinent.
card-some-parts = Only the parts of { $card } that this moment allows take effect.
card-played-answer = { $side } answers { $what } with { $card }{ $targets_count ->
        [0] { "" }
       *[other] { " " }on { $targets }
    }.
card-power-announced-answer = { $side } answers { $what } with the power of { $card }{ $targets_count ->
        [0] { "" }
       *[other] { " " }on { $targets }
    }.
