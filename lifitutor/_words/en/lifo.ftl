lifo-none = { $side } has no { $face } in the lifi table.
lifo-block-not-your-turn = { $side } may use { $face } in their own turn, and this is not it.
lifo-not-your-turn = { $side } cannot spend { $face } in the opponent’s turn.
lifo-too-early = Apart from the two that erase, kept lifi are spent from the Play phase on: it is too early for { $side } to spend { $face }.
lifo-too-late = The turn has reached its last phase: it is too late for { $side } to spend { $face }.
lifo-wrong-moment = { $face } cannot be spent now: { $face_id ->
        [reroll] it is for a throw
        [summon] it pays for a summon
       *[other] it is for a battle
    }.
lifo-nobody-to-move = There is no mercenary that { $side } could move with { $face }.
lifo-forward-own = Forward moves only { $side }’s own mercenaries, and { $card } is not one.
lifo-tower-attacker = { $card } is attacking on a tower, so it may use no lifi.
lifo-tower-both = On a tower the defender, { $card }, may use no lifi either.
lifo-tower-defender = On a tower only the attacker goes without lifi: { $card }, defending, may use them.
lifo-not-for-battle = { $side } is { $role ->
        [attacker] attacking
       *[other] defending
    }, and cannot spend { $face } in this battle.
lifo-nothing-to-erase = { $face } erases an opposing { $erased }, and { $other } has none.
lifo-spent-in-battle = { $side }’s { $face } lifo counts +1 in this battle.
lifo-erased-in-battle = { $side }’s { $face } erases the { $erased } that { $other } spent in this battle.
lifo-erased = { $side }’s { $face } erases one { $erased } from { $other }’s table.
lifo-erased-no-battle = { $side }’s { $face } erases one { $erased } from { $other }’s table: no battle is needed.
lifo-back-own = { $side } spends a Back lifo from the table on their own { $card }.
lifo-back-enemy = A Back lifo works on enemies too: { $side } spends one from the table on { $card }.
lifo-one-square = One { $face } lifo moves { $card } by one square.
lifo-announced = { $side } spends one { $face } lifo{ $targets_count ->
        [0] { "" }
       *[other] { " " }on { $targets }
    }.
lifo-foiled = The { $face } lifo can no longer do anything, and is lost.
lifo-spent-is-safe = { $face } erases only what is in the table, and { $other }’s { $erased } has already been spent.
