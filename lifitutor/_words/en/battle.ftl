battle-one-a-turn = A turn has room for one battle, and { $side }’s has passed.
battle-same-side = { $card } and { $enemy } are on the same side, and cannot fight.
battle-apart = { $card } and { $enemy } are not on the same square, so they cannot fight.
battle-blocked = { $card } is blocked, so it cannot attack.
battle-announced = { $card } attacks { $enemy } on square { $square }.
battle-on-tower = This battle is on a tower, so { $card } must win it without lifi.
battle-own-tower = The rule bars lifi on an enemy’s tower, and says nothing of this one, which is on { $card }’s own side.
battle-aggression-gone = { $card } has already used its aggression, which does not come back by itself.
battle-aggression-not-fighting = Aggression is used during a battle, and { $card } is not in one right now.
battle-aggression-none = { $card } has no aggression.
battle-aggression-adds = { $card } uses its aggression: +{ $count } in this battle.
battle-aggression-spent = The aggression of { $card } is now spent, and stays spent.
battle-count = { $card } attacks with { $attack } and { $enemy } defends with { $defence }: { $result ->
        [won] { $card } wins
        [lost] { $enemy } wins
       *[other] a tie
    }.
battle-tie-nobody = A tie destroys nobody.
battle-foiled = { $card } can no longer fight, so the battle is lost with no casualty.
battle-special-destroyed = { $card } is a special mercenary, but a battle is one of the two things that destroy it.
battle-destroyed = { $card } is destroyed and goes to the grave.
battle-protection-effects = { $card } is protected from powers and card effects, but not from a battle.
battle-protection-battle_too = { $card } is protected in battle too, so it survives.
battle-protection-no-annul = Protecting { $card } does not annul the attack.
battle-tie-both = A tie destroys both.
battle-tie-attacker = A tie destroys the attacker.
battle-tie-defender = A tie destroys the defender.
battle-plus_die = { $card } and { $enemy } each roll a die, and add it to their count.
battle-declared = The players work out the battle between { $card } and { $enemy }, and say who won.
battle-one-die-each = Two dice are needed, the attacker’s and the defender’s, each from 1 to { $count }.
battle-said-won = { $card } has won the battle.
