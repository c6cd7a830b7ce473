standing-forbidden = { $who } cannot { $what }: { $own ->
        [1] its own text
       *[other] { $source }
    } says so.
standing-forbidden-from = { $who } cannot { $what } by { $by }: { $own ->
        [1] its own text
       *[other] { $source }
    } says so.
standing-by-square = a special square
standing-by-lifo = a lifo
standing-card_wins = { $source } makes an exception to rule { $rule }, and the card’s words prevail.
standing-rule_wins = { $source } would make an exception to rule { $rule }, but the rule prevails.
standing-named-attack = attack { $cards }
standing-named-summon = summon { $cards }
standing-named-play = play { $cards }
standing-named-use_lifi = use { $face } lifi
standing-named-draw = draw { $suit }
standing-named-hide_hand = keep the hand of { $suit } hidden
standing-ban-attack = attack
standing-ban-move = move
standing-ban-use_aggression = use aggression
standing-ban-use_power = use powers
standing-ban-use_lifi = use lifi
standing-ban-enter_tower = go onto a tower
standing-ban-be_attacked = be attacked
standing-ban-be_passed = be passed
standing-ban-be_blocked = be blocked
standing-ban-be_protected = be protected
standing-ban-be_chosen = be chosen as a target
standing-ban-be_destroyed = be destroyed
standing-ban-be_sacrificed = be sacrificed
standing-ban-be_pushed = be pushed back
standing-ban-be_moved = be moved
standing-ban-be_returned = be returned to hand
standing-ban-be_taken = change sides
standing-ban-be_revived = be revived
standing-ban-be_annulled = be annulled
standing-ban-be_affected = be affected
standing-ban-summon = summon
standing-ban-play = play prophecies
standing-ban-draw = draw
standing-ban-revive = take cards from a grave
standing-ban-throw = throw the lifi
standing-ban-lose_lifi = lose lifi to the other player’s cards
standing-ban-hide_hand = keep the hand hidden
standing-ban-roll = roll the numbered dice
standing-ban-fall = be destroyed in this battle
standing-own-text = by its own text
standing-cause = because of { $sources }
