when-fires = { $source } is activated, because { $what }.
when-fires-itself = { $what }, so it is activated.
when-due = The moment that { $source } named has come, so its delayed effect happens now.
when-endless = { $card } would go on firing for ever, so the chain stops here.
when-was-silenced = { $card } could use no power when it left play, so it does not fire.
when-once-a-turn = The effect of { $card } works once a turn, and has been used.
when-once-a-game = The effect of { $card } works once a game, and has been used.
when-summoned = { $who } is summoned
when-revived = { $who } is revived
when-enters = { $who } enters play
when-attacks = { $who } attacks
when-attacked = { $who } is attacked
when-fights = { $who } fights
when-wins = { $who } wins a battle
when-loses = { $who } loses a battle
when-ties = { $who } ties a battle
when-destroyed = { $who } is destroyed
when-sacrificed = { $who } is sacrificed
when-discarded = { $who } is discarded
when-buried = { $who } reaches the grave
when-leaves = { $who } leaves play
when-returned = { $who } returns to the hand
when-drawn = a card is drawn
when-moves = { $who } moves by the dice
when-lands = { $who } lands on its square
when-passes = { $who } passes another mercenary
when-pushed = { $who } is pushed back
when-blocked = { $who } is blocked
when-chosen = { $who } is chosen as a target
when-springs = { $who } springs a trap
when-activates = { $who } sets off a special square
when-uses_power = { $who } uses a power
when-uses_aggression = { $who } uses its aggression
when-played = { $who } is played
when-annulled = { $who } is annulled
when-throws = { $who } throws the lifi
when-spends = { $who } spends a lifo
when-rolls = { $who } rolls the dice
when-skips = { $who } skips a turn
when-turn_starts = the turn of { $who } begins
when-turn_ends = the turn of { $who } ends
when-not-now = { $card } can be used only at the moment that it names, and this is not it.
when-in-time = This is the moment that { $card } names: { $what }.
when-later = An effect of { $source } is put off until the moment that it names.
when-elsewhere = This effect of { $card } is used only { $zone ->
        [hand] from the hand
        [grave] from the grave
        [deck] from the deck
        [removed] from out of the game
       *[other] while the card is in play
    }.
when-asked-later = { $card } answers no announcement: it can be used just before the destruction, and will be offered then.
when-discard-named = { $card } has an effect written for this case, so it counts even when discarded.
