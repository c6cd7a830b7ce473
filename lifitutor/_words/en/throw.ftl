throw-made = { $side } throws the lifi: { $faces_count ->
        [0] nothing
       *[other] { $faces }
    }.
throw-done = The throw is settled: { $side } may now summon and play cards.
throw-skip-stands = { $face } is still in the throw, so { $side } must call a coin toss.
throw-copy-nothing = No other face is left in the throw, so Copy has nothing to copy.
throw-multiply-nothing = The throw has no face that the Multiplier can double.
throw-recorded = { $side } records { $faces } in the lifi table.
throw-reroll-not-now = A Reroll is spent straight after a throw, before anything else happens.
throw-reroll-not-yours = { $side } did not make this throw, so cannot reroll it.
throw-face-absent = There is no { $face } in this throw.
throw-reroll-none = { $side } has no spare Reroll with which to throw { $face } again.
throw-rerolled = { $side } spends a Reroll: { $face } is thrown again and becomes { $result }.
throw-toss-won = { $side } calls the coin right and keeps the turn.
throw-toss-lost-next = { $side } calls the coin wrong: this turn goes on, but the next is lost.
throw-toss-lost = { $side } calls the coin wrong and loses this turn.
throw-rest-lost = The rest of the throw is lost with the turn: { $faces }.
throw-copy-not-table = { $face } is in the lifi table but not in this throw, so it cannot be copied.
throw-copy-absent = { $face } is not among the other faces of this throw, so it cannot be copied.
throw-copied = { $face } came up in this throw, and { $side } chooses it: Copy counts as another { $face }.
throw-copied-table = { $side } copies { $face } from the lifi table.
throw-multiply-refused = The Multiplier cannot double { $face } here, only { $options }.
throw-multiplied = The Multiplier doubles { $face }.
throw-upkeep-lost = The upkeep is lost with the turn, so nothing happens to { $cards }.
throw-copy-gone = { $face } did come up, but only a face that is still there can be copied, and never Copy itself.
throw-nothing-recorded = { $side } has no lifi to record in the table.
