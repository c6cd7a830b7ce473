turn-game-over = The game is over: nothing more can be done.
turn-nothing-asked = Nothing is being asked of { $side } right now.
turn-pending = { $side } cannot do that now: what is under way must be settled first.
turn-not-yours = It is { $active }’s turn, so { $side } cannot do that.
turn-throw-first = { $side } must throw the lifi first: every turn begins with the throw.
turn-phase-past = The { $phase } phase is over: { $side } has reached the { $now } phase, and the phases come in order.
turn-move-compulsory = { $side } can still move { $card }, and must make the turn’s move first.
turn-battle-optional = { $card } could have attacked { $enemy }, but nobody has to fight.
turn-battle-compulsory = { $card } can attack { $enemy }, so { $side } cannot end the turn without a battle.
turn-declared-over = { $side } declares the turn over.
turn-excess-waits = { $side } holds too many cards, but discards only at the end of their own turn.
turn-hands-apart = { $side } keeps all { $count } cards: the limit is 4 mercenaries and 4 prophecies, counted apart.
turn-over-limit = { $side } holds { $count } { $suit }, and the limit for that hand is 4.
turn-excess-now = The turn is ending, so now { $side } must discard { $count ->
        [1] the extra card
       *[other] the { $count } extra cards
    }.
turn-drawn = Nobody has won after { $count ->
        [one] one turn
       *[other] { $count } turns
    }: the game is drawn.
turn-mark-ends = { $card } { $verb ->
        [protect] is no longer protected
       *[block] is no longer blocked
    }.
turn-bonus-ends = { $card } loses the bonus from { $source }.
turn-own-bonus-ends = { $card } loses the bonus from its own power.
turn-begins = { $side }’s turn begins.
turn-skipped = { $side } lost the toss for Skip Turn, so this turn is skipped.
turn-excess-loop = { $side }’s hand has come back to what it was, and would for ever, so the discarding stops here.
turn-on-to-battle = The move is over: the Battle phase comes next.
turn-on-to-end = The battle is over: only the end of the turn is left.
turn-move-optional = { $side } could have moved, but does not have to.
turn-skipped-still-ends = A skipped turn has an end too, so the hand limit applies to { $side }.
turn-summon-lifo-lost = { $side }’s unused Summon lifi are lost with the turn.
turn-effect-ends = What { $source } did ends with the turn.
